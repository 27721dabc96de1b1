import { sameRuleset } from "@quiniela/domain";
import { builtInRulesets, type Ruleset } from "@quiniela/scoring-engine";
import { Note, useRulesetName, useTranslator } from "@quiniela/ui";
import { type ReactNode, useId } from "react";
import styles from "./scoring.module.css";
import { useT } from "./texts";

interface RulesetChoiceProps {
  readonly inForce: Ruleset;
  readonly chosen: Ruleset;
  readonly onChoose: (ruleset: Ruleset) => void;
}

/** The built-in rulesets, after the season's own if it is none of them. */
export function RulesetChoice({ inForce, chosen, onChoose }: RulesetChoiceProps): ReactNode {
  const t = useT();
  const { translate } = useTranslator();
  const rulesetName = useRulesetName();
  const group = useId();
  const own = builtInRulesets.some((builtIn) => sameRuleset(builtIn, inForce)) ? [] : [inForce];

  return (
    <fieldset className={styles.choice}>
      <legend>{t("scoring.choose")}</legend>
      <Note>{t("scoring.inForce", { name: rulesetName(inForce.id), version: inForce.version })}</Note>
      {[...own, ...builtInRulesets].map((ruleset) => (
        <label key={`${ruleset.id} ${ruleset.version}`}>
          <input
            type="radio"
            name={group}
            checked={sameRuleset(ruleset, chosen)}
            onChange={() => onChoose(ruleset)}
          />
          <strong>{rulesetName(ruleset.id)}</strong>
          <span>{translate(`scoring.about.${own.includes(ruleset) ? "own" : ruleset.id}`)}</span>
        </label>
      ))}
    </fieldset>
  );
}
