import { builtInOf, builtInsFor, sameRuleset } from "@quiniela/domain";
import { createScorer, type PickKind, type Ruleset } from "@quiniela/scoring-engine";
import { Note, useRulesetName, useTranslator } from "@quiniela/ui";
import { type ReactNode, useId } from "react";
import styles from "./scoring.module.css";
import { useT } from "./texts";

interface RulesetChoiceProps {
  readonly inForce: Ruleset;
  readonly pick: PickKind;
  readonly chosen: Ruleset;
  readonly onChoose: (ruleset: Ruleset) => void;
}

/** The built-in rulesets, after the season's own if it is none of them. */
export function RulesetChoice({ inForce, pick, chosen, onChoose }: RulesetChoiceProps): ReactNode {
  const t = useT();
  const { translate, language } = useTranslator();
  const rulesetName = useRulesetName();
  const group = useId();
  const builtIns = builtInsFor(inForce);
  const own = builtIns.some((builtIn) => sameRuleset(builtIn, inForce)) ? [] : [inForce];

  function about(ruleset: Ruleset): string {
    if (own.includes(ruleset)) return t("scoring.about.own");
    const hasRounds = ruleset.types.length > 1;
    if (pick === "score" && hasRounds) return translate(`scoring.about.${builtInOf(ruleset)?.id}`);
    const { tiers, bonuses } = createScorer(ruleset).prizes(ruleset.types[0] ?? "", pick);
    const prizes = [...tiers, ...bonuses]
      .map(({ rule, points }) => `${rule.labels[language]}: ${points}`)
      .join(" · ");
    return hasRounds ? t("scoring.aboutOutcomes", { prizes }) : prizes;
  }

  return (
    <fieldset className={styles.choice}>
      <legend>{t("scoring.choose")}</legend>
      <Note>{t("scoring.inForce", { name: rulesetName(inForce.id), version: inForce.version })}</Note>
      {[...own, ...builtIns].map((ruleset) => (
        <label key={`${ruleset.id} ${ruleset.version}`}>
          <input
            type="radio"
            name={group}
            checked={sameRuleset(ruleset, chosen)}
            onChange={() => onChoose(ruleset)}
          />
          <strong>{rulesetName(ruleset.id)}</strong>
          <span>{about(ruleset)}</span>
        </label>
      ))}
    </fieldset>
  );
}
