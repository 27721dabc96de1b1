import { hasResults } from "@quiniela/domain";
import { useFetched, useHost } from "@quiniela/host";
import { Callout, ConfirmDialog, Loaded, Stack, useJornadaName } from "@quiniela/ui";
import type { ReactNode } from "react";
import { deleteJornada, fetchProgress } from "../commands/jornadas";
import type { JornadaDialogProps } from "../jornada-dialog-props";
import { useT } from "../texts";

export function DeleteDialog({ jornada, onClose }: JornadaDialogProps): ReactNode {
  const t = useT();
  const host = useHost();
  const nameOf = useJornadaName();
  const progress = useFetched(() => fetchProgress(host, jornada.id), jornada.id);

  return (
    <ConfirmDialog
      isDestructive
      title={t("delete.title", { jornada: nameOf(jornada) })}
      confirmLabel={t("delete.submit")}
      failure={t("delete.failed")}
      onConfirm={async () => {
        await deleteJornada(host, jornada.id);
        host.notify({ tone: "success", text: t("delete.done") });
      }}
      onClose={onClose}
    >
      <Stack aria-live="polite">
        <Loaded from={progress}>
          {({ byMatch }) => {
            const count = Object.values(byMatch).reduce((sum, picks) => sum + picks, 0);
            return <p>{count === 0 ? t("delete.noPicks") : t("delete.picks", { count })}</p>;
          }}
        </Loaded>
      </Stack>
      <Callout tone="warning">{t(hasResults(jornada) ? "delete.finalWithPoints" : "delete.final")}</Callout>
    </ConfirmDialog>
  );
}
