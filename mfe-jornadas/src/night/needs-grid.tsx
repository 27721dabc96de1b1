import { liveScore, type Match } from "@quiniela/domain";
import { useTeam } from "@quiniela/game-ui";
import { outcomeOf, type PickKind, sameScore } from "@quiniela/scoring-engine";
import type { RankedResult } from "@quiniela/scoring-engine/outlook";
import { classNames, Spoken } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../scored/texts";
import { usePlace } from "../scored/use-place";
import styles from "./needs-grid.module.css";
import type { Needs } from "./needs-of";

interface NeedsGridProps {
  readonly match: Match;
  readonly kind: PickKind;
  readonly needs: Needs;
}

/** My rank under each score, or each sign, that the match can still end with. */
export function NeedsGrid({ match, kind, needs: { rows, best, now } }: NeedsGridProps): ReactNode {
  const t = useT();
  const place = usePlace();
  const [home, away] = [useTeam(match.teamA), useTeam(match.teamB)];
  const live = liveScore(match);
  const isByScore = kind === "score";

  function cell({ result, rank }: RankedResult, column: number): ReactNode {
    const isCurrent = sameScore(result, live);
    const tone = rank === best.rank ? styles.best : rank < now && styles.better;
    return (
      <td key={column} className={classNames(styles.rank, tone, isCurrent && styles.current)}>
        {place(rank)}
        {isCurrent && <Spoken>{`, ${t("need.current")}`}</Spoken>}
      </td>
    );
  }

  return (
    <table className={styles.grid}>
      <Spoken as="caption">
        {isByScore ? t("need.axes", { teamA: home.name, teamB: away.name }) : t("need.signs")}
      </Spoken>
      <thead>
        <tr>
          {isByScore && <td>{away.code} →</td>}
          {rows[0]?.map(({ result }) =>
            isByScore ? (
              <th key={result.teamB} scope="col" aria-label={`${away.name} ${result.teamB}`}>
                {result.teamB}
              </th>
            ) : (
              <th key={outcomeOf(result)} scope="col">
                {outcomeOf(result)}
              </th>
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const goals = row[0]?.result.teamA;
          return (
            <tr key={goals}>
              {isByScore && (
                <th scope="row" aria-label={`${home.name} ${goals}`}>
                  {home.code} {goals}
                </th>
              )}
              {row.map(cell)}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
