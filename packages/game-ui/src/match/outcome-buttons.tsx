import type { Match } from "@quiniela/domain";
import type { Outcome } from "@quiniela/scoring-engine";
import { classNames, useCommonT } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useTeams } from "../teams/use-team";
import styles from "./outcome-buttons.module.css";

interface OutcomeButtonsProps {
  readonly match: Pick<Match, "teamA" | "teamB">;
  readonly value: Outcome | undefined;
  /** The server holds the chosen one. */
  readonly isSaved?: boolean;
  readonly describedBy?: string;
  /** It gets null when the chosen one is pressed again. */
  readonly onChange: (value: Outcome | null) => void;
}

/** A match's 1, X and 2. A double tap counts as one, so that it never takes back what it chose. */
export function OutcomeButtons({
  match,
  value,
  isSaved,
  describedBy,
  onChange,
}: OutcomeButtonsProps): ReactNode {
  const t = useCommonT();
  const teamOf = useTeams();
  const meanings = {
    1: t("common.wins", { team: teamOf(match.teamA).name }),
    X: t("common.draw"),
    2: t("common.wins", { team: teamOf(match.teamB).name }),
  };
  return (
    <span className={classNames(styles.buttons, value && styles.answered, isSaved && styles.saved)}>
      {(["1", "X", "2"] as const).map((outcome) => (
        <button
          key={outcome}
          type="button"
          aria-label={`${outcome}: ${meanings[outcome]}`}
          aria-pressed={outcome === value}
          aria-describedby={outcome === value ? describedBy : undefined}
          data-once
          onClick={() => onChange(outcome === value ? null : outcome)}
        >
          {outcome}
        </button>
      ))}
    </span>
  );
}
