import { Failed } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import type { RemoteFailure } from "./remote-error";

export function RemoteFailed({
  failure,
  lacks,
  onRetry,
}: {
  readonly failure: RemoteFailure;
  /** What an incompatible remote needs, and the host does not have. */
  readonly lacks?: { readonly remote: string; readonly needs: string };
  readonly onRetry: () => void;
}): ReactNode {
  const t = useT();
  return (
    <Failed onRetry={onRetry}>
      {t(failure === "unreachable" ? "common.downloadFailed" : `remote.${failure}`)}
      {lacks && ` ${t("remote.lacks", lacks)}`}
    </Failed>
  );
}
