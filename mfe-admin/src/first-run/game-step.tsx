import { type Game, PRESETS, type PresetId, presetOf } from "@quiniela/domain";
import { useHost, useJornadas, useSeason } from "@quiniela/host";
import { builtInRules, findPlugin, type Ruleset } from "@quiniela/scoring-engine";
import { Button, Callout, Card, ErrorCallout, Form, useAction, useTranslator } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { setUpSeason } from "../commands/seasons";
import { ChoiceField } from "../season/choice-field";
import { GameFields } from "../season/game-fields";
import { useFixedSettings } from "../season/use-fixed-settings";
import { useT } from "../texts";
import { differs } from "../typing/differs";
import { LeaveGuard } from "../typing/leave-guard";
import { ensureInvitation } from "./ensure-invitation";
import styles from "./first-run.module.css";
import { presetChanges } from "./preset-changes";
import { StepBar, type StepProps } from "./step-frame";

/** The season's own game is what is selected, so the competition's preset already is. */
export function GameStep({ onDone }: StepProps): ReactNode {
  const t = useT();
  const host = useHost();
  const season = useSeason();
  const jornadas = useJornadas();
  const fixed = useFixedSettings();
  const inForce = presetOf(season.ruleset);
  const [preset, setPreset] = useState(inForce);
  const [chosen, setChosen] = useState<Partial<Game>>({});
  const game = { ...season, ...chosen };
  const fitted = preset === inForce ? {} : presetChanges(season, jornadas, preset, PRESETS[preset].matches);

  const save = useAction(async () => {
    await setUpSeason(host, season.id, { ...fitted, ...chosen, lock: game.lock });
    // Share works only on the tap itself, so its link must be there first.
    await ensureInvitation(host, t("invitations.anyone"));
    onDone();
  });

  function choosePreset(value: PresetId): void {
    setPreset(value);
    if (!fixed.lock) setChosen({ ...chosen, lock: value === inForce ? season.lock : PRESETS[value].lock });
  }

  return (
    <Form onSubmit={() => save.run()}>
      <Card className={styles.fields}>
        <ChoiceField
          label={t("start.preset")}
          value={preset}
          options={(Object.keys(PRESETS) as PresetId[]).map((value) => ({
            value,
            label: t(`start.${value}`),
            meaning: t(`start.${value}Means`),
          }))}
          fixedBy={fixed.pick && preset === inForce ? t("start.presetFixed") : undefined}
          onChange={choosePreset}
        />
        <Points ruleset={fitted.ruleset ?? season.ruleset} pick={game.pick} />
      </Card>
      <Card className={styles.fields}>
        <GameFields
          stored={season}
          value={game}
          fixed={fixed}
          onChange={(change) => setChosen({ ...chosen, ...change })}
        />
      </Card>
      <StepBar>
        <ErrorCallout what={t("start.failed")} error={save.error} />
        <Button type="submit" variant="primary" isBusy={save.isPending}>
          {t("start.continue")}
        </Button>
      </StepBar>
      <LeaveGuard hasTyping={preset !== inForce || differs(chosen, season)} />
    </Form>
  );
}

function Points({ ruleset, pick }: { readonly ruleset: Ruleset; readonly pick: Game["pick"] }): ReactNode {
  const t = useT();
  const { language } = useTranslator();
  const prizes = [...ruleset.tiers, ...ruleset.bonuses].flatMap((payout) => {
    const rule = findPlugin(builtInRules, payout);
    if (!rule || (pick === "outcome" && !rule.judgesOutcomes)) return [];
    const all = Object.values(payout.points);
    const [from, to] = [Math.min(...all), Math.max(...all)];
    const points = from === to ? t("common.points", { count: to }) : t("start.pointsByRound", { from, to });
    return `${rule.labels[language]}: ${points}.`;
  });
  return <Callout>{[...prizes, t("start.pointsLater")].join(" ")}</Callout>;
}
