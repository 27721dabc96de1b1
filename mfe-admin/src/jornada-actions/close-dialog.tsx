import { ConfirmDialog, useHost } from "@quiniela/ui";
import type { ReactNode } from "react";
import { closeJornada } from "../commands/jornadas";
import { useT } from "../texts";
import type { JornadaDialogProps } from "./jornada-dialog-props";

export function CloseDialog({ jornada, onClose }: JornadaDialogProps): ReactNode {
  const t = useT();
  const host = useHost();
  return (
    <ConfirmDialog
      title={t("close.title", { jornada: jornada.name })}
      confirmLabel={t("close.submit")}
      failure={t("close.failed")}
      onConfirm={async () => {
        await closeJornada(host, jornada.id);
        host.notify({ tone: "success", text: t("close.done") });
      }}
      onClose={onClose}
    >
      <p>{t("close.effect")}</p>
    </ConfirmDialog>
  );
}
