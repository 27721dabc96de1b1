import { liveScore, type Match } from "@quiniela/domain";
import { type Score, sameScore } from "@quiniela/scoring-engine";
import { classNames, formatMatch, formatScore, Spoken } from "@quiniela/ui";
import type { ReactNode } from "react";
import styles from "./needs-grid.module.css";
import type { Needs } from "./needs-of";
import { useT } from "./texts";
import { usePlace } from "./use-place";

/** My rank under each scoreline, and one sentence that names the best. */
export function NeedsGrid({ match, needs }: { readonly match: Match; readonly needs: Needs }): ReactNode {
  const t = useT();
  const place = usePlace();
  const { goals, options, best, now, verdict } = needs;

  function cell(score: Score): ReactNode {
    const rank = options.find(({ result }) => sameScore(result, score))?.rank;
    if (rank === undefined) {
      return (
        <td key={score.teamB} className={styles.passed}>
          <Spoken>{t("need.unreachable")}</Spoken>
        </td>
      );
    }
    const isCurrent = sameScore(score, liveScore(match));
    const isBest = verdict !== "same" && rank === best.rank;
    const tone = isBest ? styles.best : rank < now && styles.better;
    return (
      <td key={score.teamB} className={classNames(styles.rank, tone, isCurrent && styles.current)}>
        {place(rank)}
        {isCurrent && <Spoken>{`, ${t("need.current")}`}</Spoken>}
      </td>
    );
  }

  const heading = (side: keyof Score, count: number) => (
    <th key={count} scope={side === "teamA" ? "row" : "col"} aria-label={`${match[side]} ${count}`}>
      {count}
    </th>
  );

  return (
    <>
      <table className={styles.grid}>
        <caption>{t("need.axes", { teamA: match.teamA, teamB: match.teamB })}</caption>
        <thead>
          <tr>
            <td>
              <Spoken>{formatMatch(match)}</Spoken>
            </td>
            {goals.teamB.map((count) => heading("teamB", count))}
          </tr>
        </thead>
        <tbody>
          {goals.teamA.map((teamA) => (
            <tr key={teamA}>
              {heading("teamA", teamA)}
              {goals.teamB.map((teamB) => cell({ teamA, teamB }))}
            </tr>
          ))}
        </tbody>
      </table>
      <output className={styles.verdict}>
        {t(`need.${verdict}`, { score: formatScore(best.result), place: place(best.rank) })}
      </output>
    </>
  );
}
