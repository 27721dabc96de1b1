import type { Match } from "@quiniela/domain";
import { Fixture, OutcomeButtons, useMatchName } from "@quiniela/game-ui";
import type { Outcome } from "@quiniela/scoring-engine";
import { Card } from "@quiniela/ui";
import type { ReactNode } from "react";
import styles from "../results/result-rows.module.css";

/** By match id. */
export type ChosenOutcomes = Readonly<Record<string, Outcome | null>>;

interface OutcomeRowsProps {
  readonly matches: readonly Match[];
  readonly chosen: ChosenOutcomes;
  readonly onChange: (chosen: ChosenOutcomes) => void;
}

export function OutcomeRows({ matches, chosen, onChange }: OutcomeRowsProps): ReactNode {
  const matchName = useMatchName();
  return (
    <Card isFlush className={styles.rows}>
      <ul>
        {matches.map((match) => (
          <li key={match.id} aria-label={matchName(match)}>
            <Fixture match={match}>
              <OutcomeButtons
                match={match}
                value={chosen[match.id] ?? undefined}
                onChange={(outcome) => onChange({ ...chosen, [match.id]: outcome })}
              />
            </Fixture>
          </li>
        ))}
      </ul>
    </Card>
  );
}
