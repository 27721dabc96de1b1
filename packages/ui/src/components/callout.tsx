import type { ReactNode } from "react";
import { classNames } from "../class-names";
import { useFailureText } from "../texts/use-error-text";
import styles from "./callout.module.css";

interface CalloutProps {
  readonly tone?: "info" | "warning" | "error";
  readonly children: ReactNode;
}

/** A sentence that must not be missed. An error is announced when it appears. */
export function Callout({ tone = "info", children }: CalloutProps): ReactNode {
  return (
    <p className={classNames(styles.callout, styles[tone])} role={tone === "error" ? "alert" : undefined}>
      {children}
    </p>
  );
}

/** What failed, and why. With no error it draws nothing. */
export function ErrorCallout({
  what,
  error,
}: {
  readonly what?: string;
  readonly error: unknown;
}): ReactNode {
  const failureText = useFailureText();
  return error ? <Callout tone="error">{failureText(error, what)}</Callout> : null;
}
