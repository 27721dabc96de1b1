import { ScoreText } from "@quiniela/game-ui";
import type { PickKind, Scorer } from "@quiniela/scoring-engine";
import { Spoken, useTranslator, useTypeLabel } from "@quiniela/ui";
import { type ReactNode, useId } from "react";
import styles from "./points-table.module.css";
import { useT } from "./texts";

/** What each rule pays in each type of jornada. Types that pay alike go together, and the shorter list across. */
export function PointsTable({
  scorer,
  pick,
}: {
  readonly scorer: Scorer;
  readonly pick: PickKind;
}): ReactNode {
  const t = useT();
  const { language } = useTranslator();
  const typeLabel = useTypeLabel();
  const captionId = useId();

  const stakes = new Map<string, { types: string[]; points: number[] }>();
  let rules: string[] = [];
  for (const type of scorer.ruleset.types) {
    const { tiers, bonuses } = scorer.prizes(type, pick);
    const points = [...tiers, ...bonuses].map((prize) => prize.points);
    const types = stakes.get(points.join())?.types ?? [];
    stakes.set(points.join(), { types: [...types, typeLabel(type)], points });
    rules = [...tiers, ...bonuses].map(({ rule }) => rule.labels[language]);
  }
  const byType = [...stakes.values()].map(({ types, points }) => ({ name: types.join(", "), points }));
  const byRule = rules.map((name, rule) => ({ name, points: byType.map(({ points }) => points[rule]) }));
  const [rows, columns] = byRule.length > byType.length ? [byRule, byType] : [byType, byRule];

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a wide table has to scroll by keyboard too
    <section className={styles.scroller} aria-labelledby={captionId} tabIndex={0}>
      <table className={styles.table}>
        <Spoken as="caption" id={captionId}>
          {t("rules.table")}
        </Spoken>
        <thead>
          <tr>
            <th scope="col">{t(rows === byType ? "rules.type" : "rules.rule")}</th>
            {columns.map(({ name }, column) => (
              <th key={column} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, points }, row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {points.map((paid, column) => (
                <td key={column}>
                  <ScoreText>{paid}</ScoreText>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
