import type { Plugin, Scorer } from "@quiniela/scoring-engine";
import { Card, Note, TitleRow, useRulesetName, useTranslator } from "@quiniela/ui";
import type { ReactNode } from "react";
import { PointsTable } from "./points-table";
import styles from "./rules-page.module.css";
import { useT } from "./texts";

/** A ruleset in words and figures. */
export function ScoringCard({ scorer }: { readonly scorer: Scorer }): ReactNode {
  const t = useT();
  const rulesetName = useRulesetName();
  const { id, version, types } = scorer.ruleset;
  const { tiers, bonuses } = scorer.prizes(types[0] ?? "");

  return (
    <Card>
      <TitleRow>
        <h2>{t("rules.scoring")}</h2>
        <Note>{t("rules.version", { name: rulesetName(id), version })}</Note>
      </TitleRow>
      <p>{t("rules.predict")}</p>
      <PluginList as="ol" intro={t("rules.tiers")} plugins={tiers.map(({ rule }) => rule)} />
      <PluginList as="ul" intro={t("rules.bonuses")} plugins={bonuses.map(({ rule }) => rule)} />
      <PointsTable scorer={scorer} />
      <PluginList as="ol" intro={t("rules.tieBreaks")} plugins={scorer.tieBreaks} />
      {scorer.tieBreaks.length === 0 && <p>{t("rules.noTieBreaks")}</p>}
    </Card>
  );
}

interface PluginListProps {
  readonly as: "ol" | "ul";
  readonly intro: string;
  readonly plugins: readonly Plugin[];
}

function PluginList({ as: List, intro, plugins }: PluginListProps): ReactNode {
  const { language } = useTranslator();
  if (plugins.length === 0) return null;
  return (
    <>
      <p>{intro}</p>
      <List className={styles.list}>
        {plugins.map(({ labels }, position) => (
          <li key={position}>{labels[language]}</li>
        ))}
      </List>
    </>
  );
}
