import { isLocked, liveScore, type Match } from "@quiniela/domain";
import { useSeason, useStore } from "@quiniela/host";
import { isUnplayed } from "@quiniela/scoring-engine";
import { Button, Dialog, ErrorCallout, Note, useJornadaName } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import type { JornadaDialogProps } from "../jornada-dialog-props";
import { ClosingQuestion } from "../results/closing-question";
import { useT } from "../texts";
import type { Call } from "./create-scoreboard";
import styles from "./live-dialog.module.css";
import { LiveRow } from "./live-row";
import { useScoreboard } from "./use-scoreboard";

export function LiveDialog({ jornada, onClose }: JornadaDialogProps): ReactNode {
  const t = useT();
  const nameOf = useJornadaName();
  const { minutes } = useSeason();
  const board = useScoreboard(jornada.id);
  const { calls, error } = useStore(board.unsent);
  // A match that ends keeps its row, so that the next does not slide under a thumb.
  const [listed] = useState(() => {
    const isOpen = (match: Match) => Number(!isLocked(jornada, match));
    return jornada.matches.filter(isUnplayed).sort((a, b) => isOpen(a) - isOpen(b));
  });
  const [asked, setAsked] = useState<{ match: Match; call: Call }>();

  function call(match: Match, next: Call): void {
    if (isLocked(jornada, match) || match.id in calls) board.call(match.id, next);
    else setAsked({ match, call: next });
  }

  return (
    <Dialog title={t("live.title", { jornada: nameOf(jornada) })} onClose={onClose}>
      <Note>
        {t("live.hint")} {t(`common.minutes${minutes}`)}
      </Note>
      <ErrorCallout what={t("live.failed")} error={error} />
      {Boolean(error) && <Button onClick={board.retry}>{t("common.retry")}</Button>}
      <div className={styles.rows}>
        {listed
          .flatMap(({ id }) => jornada.matches.filter((match) => match.id === id))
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
              isOpen={!isLocked(jornada, match)}
              onCall={(next) => call(match, next)}
            />
          ))}
      </div>
      {asked && (
        <ClosingQuestion
          lock={jornada.lock}
          matches={[asked.match]}
          onConfirm={async () => board.call(asked.match.id, asked.call)}
          onClose={() => setAsked(undefined)}
        />
      )}
    </Dialog>
  );
}
