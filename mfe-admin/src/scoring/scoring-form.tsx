import { builtInOf, type Plugins, Refusal, type RuleFile, sameRuleset } from "@quiniela/domain";
import {
  builtInRules,
  builtInTieBreaks,
  findPlugin,
  type PickKind,
  type Ruleset,
  referenceTo,
} from "@quiniela/scoring-engine";
import {
  Button,
  Callout,
  Card,
  ErrorCallout,
  FormActions,
  Icon,
  icons,
  Note,
  Stack,
  useAction,
} from "@quiniela/ui";
import { type ReactNode, useMemo, useRef, useState } from "react";
import type { RulesetChange } from "../commands/rulesets";
import { LeaveGuard } from "../typing/leave-guard";
import { changeOf, type Draft, draftFrom } from "./draft";
import { DraftFields } from "./draft-fields";
import { RulesetChoice } from "./ruleset-choice";
import { useT } from "./texts";
import { usableIn } from "./usable-in";
import { useDraftProblem } from "./use-draft-problem";

interface ScoringFormProps {
  readonly inForce: Ruleset;
  readonly pick: PickKind;
  /** The types that the season's jornadas have. */
  readonly usedTypes: readonly string[];
  readonly installed: Plugins;
  readonly replay: (change: RulesetChange) => ReactNode;
  readonly onSave: (change: RulesetChange) => Promise<void>;
}

/** Choosing a built-in ruleset takes one tap and Save. The rest stays folded until it is asked for. */
export function ScoringForm({
  inForce,
  pick,
  usedTypes,
  installed,
  replay,
  onSave,
}: ScoringFormProps): ReactNode {
  const t = useT();
  const form = useRef<HTMLDivElement>(null);
  const [edited, setEdited] = useState<Draft>();
  const [isUnfolded, setUnfolded] = useState(false);
  const draft = edited ?? draftFrom(inForce);
  const plugins = {
    rules: [...builtInRules, ...installed.rules],
    tieBreaks: [...builtInTieBreaks, ...installed.tieBreaks],
  };
  const usable = usableIn(pick, plugins);
  const paysNothing =
    pick === "outcome" &&
    ![...draft.tiers, ...draft.bonuses].some((payout) => findPlugin(usable.rules, payout));

  const { change, place } = useMemo(() => {
    try {
      const next = edited && changeOf(edited, usedTypes, filesOf(installed));
      const isSame =
        next && sameRuleset(next.ruleset, inForce) && Object.keys(next.renamedTypes).length === 0;
      return { change: isSame ? undefined : next };
    } catch (error) {
      if (error instanceof Refusal) return { place: String(error.params.place) };
      throw error;
    }
  }, [edited, usedTypes, installed, inForce]);
  const becomesLeague = change?.ruleset.types.length === 1 && inForce.types.length > 1;
  const problem = useDraftProblem(draft, plugins.rules, place);

  const save = useAction(async () => {
    if (!change) return form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    await onSave(change);
    setEdited((latest) => (latest === edited ? undefined : latest));
  });

  return (
    // Not a form: Enter in a field must not save before the replay has been seen.
    <Stack ref={form}>
      <Card>
        <RulesetChoice
          inForce={inForce}
          pick={pick}
          chosen={draft.base}
          onChoose={(ruleset) => setEdited(draftFrom(ruleset, draft.tieBreaks))}
        />
        {change && builtInOf(draft.base) && draft.tieBreaks.length > 0 && (
          <Note>{t("scoring.tieBreaksStay")}</Note>
        )}
        <Button aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
          {t("scoring.customise")}
          <Icon path={isUnfolded ? icons.chevronUp : icons.chevronDown} />
        </Button>
      </Card>
      {isUnfolded && (
        <DraftFields
          draft={draft}
          plugins={plugins}
          usable={usable}
          usedTypes={usedTypes}
          problem={problem}
          onChange={setEdited}
        />
      )}
      {paysNothing && <Callout tone="warning">{t("scoring.paysNothing")}</Callout>}
      {becomesLeague && <Callout>{t("scoring.countLeague")}</Callout>}
      {problem && <Callout tone="error">{`${problem.where}: ${problem.advice}`}</Callout>}
      {change && replay(change)}
      {(change || problem) && (
        <>
          <Note>{t("scoring.consequence")}</Note>
          <ErrorCallout what={t("scoring.failed")} error={save.error} />
          <FormActions>
            <Button onClick={() => setEdited(undefined)}>{t("scoring.discard")}</Button>
            <Button variant="primary" isBusy={save.isPending} onClick={() => save.run()}>
              {t("scoring.submit")}
            </Button>
          </FormActions>
        </>
      )}
      <LeaveGuard hasTyping={Boolean(change ?? problem)} />
    </Stack>
  );
}

function filesOf({ rules, tieBreaks }: Plugins): RuleFile[] {
  return [...rules.map(referenceTo), ...tieBreaks.map((one) => ({ ...referenceTo(one), isTieBreak: true }))];
}
