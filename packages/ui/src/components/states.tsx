import type { Loadable } from "@quiniela/remote-contract";
import type { ReactNode } from "react";
import { useCommonT } from "../texts/translator-context";
import { useErrorText } from "../texts/use-error-text";
import { Button } from "./button";
import { Card } from "./card";
import { Icon } from "./icon";
import styles from "./states.module.css";
import { useOnReconnect } from "./use-on-reconnect";

export function Loading(): ReactNode {
  const t = useCommonT();
  return <output className={styles.loading}>{t("common.loading")}</output>;
}

export function Empty({
  icon,
  children,
}: {
  readonly icon: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <Card className={styles.state}>
      <span className={styles.icon}>
        <Icon path={icon} size={28} />
      </span>
      <p>{children}</p>
    </Card>
  );
}

/** It also retries by itself when the connection returns. */
export function Failed({
  onRetry,
  children,
}: {
  readonly onRetry: () => void;
  readonly children: ReactNode;
}): ReactNode {
  const t = useCommonT();
  useOnReconnect(onRetry);
  return (
    <Card className={styles.state}>
      <p role="alert">{children}</p>
      <Button onClick={onRetry}>{t("common.retry")}</Button>
    </Card>
  );
}

/** Stands in for code or texts that did not arrive. */
export function DownloadFailed({ onRetry }: { readonly onRetry: () => void }): ReactNode {
  const t = useCommonT();
  return <Failed onRetry={onRetry}>{t("common.downloadFailed")}</Failed>;
}

/** Draws a fetched value once it is ready, and until then that it is loading or why it failed. */
export function Loaded<T>({
  from,
  children,
}: {
  readonly from: Loadable<T>;
  readonly children: (value: T) => ReactNode;
}): ReactNode {
  const t = useCommonT();
  const errorText = useErrorText();
  if (from.status === "loading") return <Loading />;
  if (from.status === "ready") return children(from.value);
  return (
    <Failed onRetry={from.retry}>
      {t("common.loadFailed")} {errorText(from.error)}
    </Failed>
  );
}
