import { DAYS_TO_UNDO } from "@quiniela/api";
import { useFetched, useHost } from "@quiniela/host";
import { Callout, ConfirmDialog, Loaded, Stack, useJornadaName } from "@quiniela/ui";
import type { ReactNode } from "react";
import { deleteJornada, fetchProgress } from "../commands/jornadas";
import { useUndo } from "../deletions/use-undo";
import type { JornadaDialogProps } from "../jornada-dialog-props";
import { useT } from "../texts";

/** Asked only of a jornada with results, since deleting that one moves points. */
export function DeleteDialog({ jornada, onClose }: JornadaDialogProps): ReactNode {
  const t = useT();
  const host = useHost();
  const nameOf = useJornadaName();
  const { offer } = useUndo();
  const progress = useFetched(() => fetchProgress(host, jornada.id), jornada.id);

  return (
    <ConfirmDialog
      isDestructive
      title={t("delete.title", { jornada: nameOf(jornada) })}
      confirmLabel={t("delete.submit")}
      failure={t("undo.jornada.notDeleted")}
      onConfirm={async () => {
        await deleteJornada(host, jornada.id);
        offer({ id: jornada.id, kind: "jornada", name: nameOf(jornada) });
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
      <Callout tone="warning">{t("delete.points", { days: DAYS_TO_UNDO })}</Callout>
    </ConfirmDialog>
  );
}
