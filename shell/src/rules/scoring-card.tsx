import type { PickKind, Plugin, Rule, Scorer } from "@quiniela/scoring-engine";
import { Card, Note, TitleRow, useRulesetName, useTranslator } from "@quiniela/ui";
import type { ReactNode } from "react";
import { PointsTable } from "./points-table";
import styles from "./rules-page.module.css";
import { useT } from "./texts";

/** A ruleset in words and figures, without whatever cannot count for that kind of pick. */
export function ScoringCard({
  scorer,
  pick,
}: {
  readonly scorer: Scorer;
  readonly pick: PickKind;
}): ReactNode {
  const t = useT();
  const rulesetName = useRulesetName();
  const { id, version, types } = scorer.ruleset;
  const { tiers, bonuses } = scorer.prizes(types[0] ?? "", pick);
  const tieBreaks = scorer.tieBreaks.filter(({ needsScores }) => pick === "score" || !needsScores);
  // A tier with no other to lose to pays just as a bonus does.
  const [ordered, added] = tiers.length > 1 ? [tiers, bonuses] : [[], [...tiers, ...bonuses]];

  return (
    <Card>
      <TitleRow>
        <h2>{t("rules.scoring")}</h2>
        <Note>{t("rules.version", { name: rulesetName(id), version })}</Note>
      </TitleRow>
      <p>{t(pick === "score" ? "rules.predict" : "rules.predictOutcome")}</p>
      <PluginList as="ol" intro={t("rules.tiers")} plugins={ordered.map(({ rule }) => rule)} />
      <PluginList as="ul" intro={t("rules.bonuses")} plugins={added.map(({ rule }) => rule)} />
      {ordered.length + added.length > 0 && <PointsTable scorer={scorer} pick={pick} />}
      <PluginList as="ol" intro={t("rules.tieBreaks")} plugins={tieBreaks} />
      {tieBreaks.length === 0 && <p>{t("rules.noTieBreaks")}</p>}
    </Card>
  );
}

interface PluginListProps {
  readonly as: "ol" | "ul";
  readonly intro: string;
  readonly plugins: readonly (Plugin & Pick<Rule, "times">)[];
}

function PluginList({ as: List, intro, plugins }: PluginListProps): ReactNode {
  const t = useT();
  const { language } = useTranslator();
  if (plugins.length === 0) return null;
  return (
    <>
      <p>{intro}</p>
      <List className={styles.list}>
        {plugins.map((plugin, position) => (
          <li key={position}>
            {plugin.labels[language]}
            {plugin.times && (
              <Note>{t(plugin.id === "against-the-crowd" ? "rules.againstTheCrowd" : "rules.byDegree")}</Note>
            )}
          </li>
        ))}
      </List>
    </>
  );
}
