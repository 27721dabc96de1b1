import { isLocked, type Match } from "@quiniela/domain";
import { useSeason, useStore } from "@quiniela/host";
import { isUnplayed } from "@quiniela/scoring-engine";
import { Callout, Dialog, Note, useJornadaName } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import type { JornadaDialogProps } from "../jornada-dialog-props";
import { ClosingQuestion } from "../results/closing-question";
import { useT } from "../texts";
import { type Call, callOf } from "./call";
import styles from "./live-dialog.module.css";
import { LiveRow } from "./live-row";
import { useLossText, useScoreboard } from "./use-scoreboard";

export function LiveDialog({ jornada, onClose }: JornadaDialogProps): ReactNode {
  const t = useT();
  const nameOf = useJornadaName();
  const { minutes } = useSeason();
  const board = useScoreboard();
  const taps = useStore(board.taps);
  const unsentOf = ({ id }: Match) => taps.find(({ match }) => match.id === id)?.call;
  const isWaiting = useStore(board.isWaiting);
  const loss = useStore(board.loss);
  const lossText = useLossText();
  // A match that ends keeps its place, so that the next does not slide under a thumb.
  const [listed] = useState(() => {
    const placeOf = (match: Match) => (isUnplayed(match) ? Number(!isLocked(jornada, match)) : 2);
    return jornada.matches.filter(({ status }) => status !== "void").sort((a, b) => placeOf(a) - placeOf(b));
  });
  const [asked, setAsked] = useState<{ match: Match; call: Call }>();

  function call(match: Match, next: Call): void {
    if (isLocked(jornada, match) || unsentOf(match)) board.call(jornada, match, next);
    else setAsked({ match, call: next });
  }

  return (
    <Dialog title={t("live.title", { jornada: nameOf(jornada) })} onClose={onClose}>
      <Note>{t(`common.minutes${minutes}`)}</Note>
      <div className={styles.rows}>
        {listed
          .flatMap(({ id }) => jornada.matches.filter((match) => match.id === id))
          .map((match) => (
            <LiveRow
              key={match.id}
              match={match}
              shown={unsentOf(match) ?? callOf(match)}
              isUnsent={unsentOf(match) !== undefined}
              isOpen={!isLocked(jornada, match)}
              onCall={(next) => call(match, next)}
            />
          ))}
      </div>
      <div className={styles.foot}>
        <Note>{t("live.hint")}</Note>
        {(loss ?? isWaiting) && <Callout tone="error">{loss ? lossText(loss) : t("live.waiting")}</Callout>}
      </div>
      {asked && (
        <ClosingQuestion
          lock={jornada.lock}
          matches={[asked.match]}
          onConfirm={async () => board.call(jornada, asked.match, asked.call)}
          onClose={() => setAsked(undefined)}
        />
      )}
    </Dialog>
  );
}
