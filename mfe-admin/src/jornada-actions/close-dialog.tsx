import { isOpenToPicks } from "@quiniela/domain";
import { useHost } from "@quiniela/host";
import { ConfirmDialog, useJornadaName } from "@quiniela/ui";
import type { ReactNode } from "react";
import { closeJornada } from "../commands/jornadas";
import type { JornadaDialogProps } from "../jornada-dialog-props";
import { useT } from "../texts";

export function CloseDialog({ jornada, onClose }: JornadaDialogProps): ReactNode {
  const t = useT();
  const host = useHost();
  const nameOf = useJornadaName();
  const count = jornada.matches.filter((match) => isOpenToPicks(jornada, match)).length;
  return (
    <ConfirmDialog
      title={t("close.title", { jornada: nameOf(jornada) })}
      confirmLabel={t("close.submit")}
      failure={t("close.failed")}
      onConfirm={async () => {
        await closeJornada(host, jornada.id);
        host.notify({ tone: "success", text: t("close.done") });
      }}
      onClose={onClose}
    >
      <p>{jornada.lock === "match" ? t("close.byMatch", { count }) : t("close.effect")}</p>
    </ConfirmDialog>
  );
}
