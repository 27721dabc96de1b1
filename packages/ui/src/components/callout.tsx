import type { ReactNode } from "react";
import { classNames } from "../class-names";
import { useCommonT } from "../texts/translator-context";
import { failureOf, useErrorText } from "../texts/use-error-text";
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

/** What failed, then why, unless it may not have failed. With no error it draws nothing. */
export function ErrorCallout({
  what,
  error,
}: {
  readonly what?: string;
  readonly error: unknown;
}): ReactNode {
  const errorText = useErrorText();
  const t = useCommonT();
  if (!error) return null;
  const { code, params } = failureOf(error);
  const why = params.outcome ? t("error.unknownOutcome") : errorText(error);
  const hasFailed = what && !params.outcome && code !== "already_done";
  return <Callout tone="error">{hasFailed ? `${what} ${why}` : why}</Callout>;
}
