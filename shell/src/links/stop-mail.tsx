import type { Connection } from "@quiniela/client";
import { Button, ErrorCallout, useAction } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "./texts";

interface StopMailProps {
  readonly connection: Pick<Connection, "call">;
  readonly token: string;
}

/** It waits for a tap, since a mail scanner opens links and may run their scripts. */
export function StopMail({ connection, token }: StopMailProps): ReactNode {
  const t = useT();
  const [isStopped, setStopped] = useState(false);
  const stopping = useAction(async () => {
    await connection.call(`/api/quiniela/stop-mail/${encodeURIComponent(token)}`, { method: "POST" });
    setStopped(true);
  });

  return (
    <>
      <h2>{t("stopMail.title")}</h2>
      <p aria-live="polite">{t(isStopped ? "stopMail.done" : "stopMail.question")}</p>
      <ErrorCallout what={t("stopMail.failed")} error={stopping.error} />
      {!isStopped && (
        <Button variant="primary" isBusy={stopping.isPending} onClick={() => stopping.run()}>
          {t("stopMail.submit")}
        </Button>
      )}
    </>
  );
}
