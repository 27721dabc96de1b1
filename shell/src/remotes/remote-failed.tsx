import { Failed } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import type { RemoteFailure } from "./remote-error";

export function RemoteFailed({
  failure,
  onRetry,
}: {
  readonly failure: RemoteFailure;
  readonly onRetry: () => void;
}): ReactNode {
  const t = useT();
  return (
    <Failed onRetry={onRetry}>
      {t(failure === "unreachable" ? "common.downloadFailed" : `remote.${failure}`)}
    </Failed>
  );
}
