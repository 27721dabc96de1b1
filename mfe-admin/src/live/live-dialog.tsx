import { liveScore } from "@quiniela/domain";
import { isUnplayed } from "@quiniela/scoring-engine";
import { Button, Dialog, ErrorCallout, Note, useSeason, useStore } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import type { JornadaDialogProps } from "../jornada-actions/jornada-dialog-props";
import { useT } from "../texts";
import styles from "./live-dialog.module.css";
import { LiveRow } from "./live-row";
import { useScoreboard } from "./use-scoreboard";

export function LiveDialog({ jornada, onClose }: JornadaDialogProps): ReactNode {
  const t = useT();
  const { minutes } = useSeason();
  const board = useScoreboard(jornada.id);
  const { calls, error } = useStore(board.unsent);
  // A match that ends keeps its row, so that the next does not slide under a thumb.
  const [listed] = useState(() => jornada.matches.filter(isUnplayed).map(({ id }) => id));

  return (
    <Dialog title={t("live.title", { jornada: jornada.name })} onClose={onClose}>
      <Note>
        {t("live.hint")} {t(`common.minutes${minutes}`)}
      </Note>
      <ErrorCallout what={t("live.failed")} error={error} />
      {Boolean(error) && <Button onClick={board.retry}>{t("common.retry")}</Button>}
      <div className={styles.rows}>
        {jornada.matches
          .filter(({ id }) => listed.includes(id))
          .map((match) => (
            <LiveRow
              key={match.id}
              match={match}
              shown={
                match.result
                  ? { score: match.result, isFinal: true }
                  : (calls[match.id] ?? { score: liveScore(match) ?? null })
              }
              isUnsent={!match.result && match.id in calls}
              onCall={(call) => board.call(match.id, call)}
            />
          ))}
      </div>
    </Dialog>
  );
}
