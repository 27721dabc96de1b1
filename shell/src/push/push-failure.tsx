import { Callout, ErrorCallout } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "./texts";

/** A `DOMException` is the browser's own refusal, as Brave's is until its push service is turned on. */
export function PushFailure({ error }: { readonly error: unknown }): ReactNode {
  const t = useT();
  if (error instanceof DOMException) return <Callout tone="error">{t("push.browserFailed")}</Callout>;
  return <ErrorCallout what={t("push.failed")} error={error} />;
}
