import { LIMITS, type Match } from "@quiniela/domain";
import { Fixture, formatScore, ScoreText, useMatchName, useTeams } from "@quiniela/game-ui";
import type { Score } from "@quiniela/scoring-engine";
import { Badge, Button, IconButton, icons } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import type { Call } from "./call";
import styles from "./live-dialog.module.css";

const GOALLESS = { teamA: 0, teamB: 0 };

interface LiveRowProps {
  readonly match: Match;
  readonly shown: Call;
  /** The server has yet to confirm what is shown. */
  readonly isUnsent: boolean;
  /** Players can still predict it. */
  readonly isOpen: boolean;
  readonly onCall: (call: Call) => void;
}

/** One match's score, with a minus and a plus for each side. No button moves or takes the focus with it. */
export function LiveRow({
  match,
  shown: { score, isFinal },
  isUnsent,
  isOpen,
  onCall,
}: LiveRowProps): ReactNode {
  const t = useT();
  const teamOf = useTeams();
  const matchName = useMatchName();
  const action = (call: Call, isPossible = true) =>
    isPossible && match.status !== "void" ? { onClick: () => onCall(call) } : { "aria-disabled": true };

  function stepper(side: keyof Score): ReactNode {
    const from = score ?? GOALLESS;
    const to = (step: number) => ({ score: { ...from, [side]: from[side] + step } });
    const team = teamOf(match[side]).name;
    return (
      <span className={styles.stepper}>
        <IconButton
          isRepeatable
          icon={icons.minus}
          label={t("live.minus", { team })}
          {...action(to(-1), !isFinal && from[side] > 0)}
        />
        <IconButton
          variant="primary"
          isRepeatable
          icon={icons.plus}
          label={t("live.plus", { team })}
          {...action(to(1), !isFinal && from[side] < LIMITS.goals)}
        />
      </span>
    );
  }

  const turn = turnFrom({ score, isFinal });
  const state = isUnsent ? "unsent" : isFinal ? "over" : score ? "on" : isOpen ? "open" : "off";
  return (
    <fieldset className={styles.row} aria-label={matchName(match)}>
      <Fixture match={match}>
        <output>
          <ScoreText isLarge>{score ? formatScore(score) : "–"}</ScoreText>
        </output>
      </Fixture>
      <div className={styles.controls}>
        {stepper("teamA")}
        <Badge tone={TONES[state]}>{t(`live.state.${state}`)}</Badge>
        {stepper("teamB")}
      </div>
      <div className={styles.controls}>
        <Button variant="quiet" {...action({ score: turn.score })}>
          {t(`live.${turn.name}`)}
        </Button>
        <Button {...action({ score, isFinal: true }, !isFinal && score !== null)}>{t("live.final")}</Button>
      </div>
    </fieldset>
  );
}

/** The button that is not Full time. Undo is here, so a result from another device never puts it under a thumb. */
function turnFrom({ score, isFinal }: Call): Call & { name: "undo" | "clear" | "start" } {
  if (isFinal) return { name: "undo", score };
  return score ? { name: "clear", score: null } : { name: "start", score: GOALLESS };
}

const TONES = { unsent: "outcome", over: "exact", on: "alert", off: "plain", open: "plain" } as const;
