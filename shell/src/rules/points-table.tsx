import type { Scorer } from "@quiniela/scoring-engine";
import { ScoreText, Spoken, useTranslator, useTypeLabel } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./points-table.module.css";

/** What each rule pays in each type of jornada. */
export function PointsTable({ scorer }: { readonly scorer: Scorer }): ReactNode {
  const t = useT();
  const { language } = useTranslator();
  const typeLabel = useTypeLabel();
  const rows = scorer.ruleset.types.map((type) => {
    const { tiers, bonuses } = scorer.prizes(type);
    return { type, prizes: [...tiers, ...bonuses] };
  });

  return (
    <table className={styles.table}>
      <Spoken as="caption">{t("rules.table")}</Spoken>
      <thead>
        <tr>
          <th scope="col">{t("rules.type")}</th>
          {rows[0]?.prizes.map(({ rule }) => (
            <th key={rule.id} scope="col">
              {rule.labels[language]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ type, prizes }) => (
          <tr key={type}>
            <th scope="row">{typeLabel(type)}</th>
            {prizes.map(({ rule, points }) => (
              <td key={rule.id}>
                <ScoreText>{points}</ScoreText>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
