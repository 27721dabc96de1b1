import { CHAMPIONS_LEAGUE_MATCHES, parseExpectedMatches, parseName, type Season } from "@quiniela/domain";
import {
  Button,
  Callout,
  Card,
  ErrorCallout,
  Form,
  FormActions,
  SelectField,
  TextField,
  useAction,
  useFormErrors,
} from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import type { SeasonChanges } from "../commands/seasons";
import { useT } from "../texts";
import { differs } from "../typing/differs";
import { LeaveGuard } from "../typing/leave-guard";
import { ExpectedMatchesFields } from "./expected-matches-fields";
import { type FixedSettings, GameFields } from "./game-fields";

interface SeasonFormProps {
  readonly season: Season;
  readonly fixed?: FixedSettings;
  /** Gets only the fields that were touched. */
  readonly onSave: (changes: SeasonChanges) => Promise<void>;
}

export function SeasonForm({ season, fixed = {}, onSave }: SeasonFormProps): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState<SeasonChanges & { counts?: ReadonlyMap<string, string> }>({});
  const shown = { ...season, ...typed };
  const { name, minutes } = shown;
  const { types } = season.ruleset;
  const stored = new Map(Object.entries(season.expectedMatches));
  const counts = types.map((type) => [type, typed.counts?.get(type) ?? `${stored.get(type) ?? ""}`] as const);
  const { counts: touched, ...changes } = typed;
  const isRecounted = counts.some(([type, text]) => text !== `${stored.get(type) ?? ""}`);
  const save = useAction(async () => {
    // Left out, a round of the Champions League would get its usual count back with no word.
    const filled = counts
      .filter(([type, text]) => text.trim() || Object.hasOwn(CHAMPIONS_LEAGUE_MATCHES, type))
      .map(([type, text]) => [type, text.trim() ? Number(text) : null]);
    await onSave({
      ...changes,
      ...(changes.name !== undefined && { name: parseName(changes.name, "name") }),
      ...(touched && { expectedMatches: parseExpectedMatches(Object.fromEntries(filled), types) }),
    });
    setTyped((latest) => (latest === typed ? {} : latest));
  });
  const fields = ["name", ...types.map((type) => `expectedMatches.${type}`)];
  const { formRef, errorAt, unplaced } = useFormErrors(save.error, fields);

  return (
    <Card>
      <Form ref={formRef} onSubmit={save.run}>
        <TextField
          label={t("season.name")}
          autoComplete="off"
          value={name}
          error={errorAt("name")}
          onChange={(text) => setTyped({ ...typed, name: text })}
        />
        <GameFields
          stored={season}
          value={shown}
          fixed={fixed}
          onChange={(game) => setTyped({ ...typed, ...game })}
        />
        <SelectField
          label={t("season.minutes")}
          hint={t(`common.minutes${minutes}`)}
          value={`${minutes}`}
          options={[
            { value: "90", label: t("season.after90") },
            { value: "120", label: t("season.after120") },
          ]}
          onChange={(value) => setTyped({ ...typed, minutes: value === "90" ? 90 : 120 })}
        />
        {minutes !== season.minutes && <Callout>{t("season.resultsStay")}</Callout>}
        <ExpectedMatchesFields
          counts={counts}
          errorAt={errorAt}
          onChange={(type, text) => setTyped({ ...typed, counts: new Map(typed.counts).set(type, text) })}
        />
        <ErrorCallout what={t("season.failed")} error={unplaced} />
        <FormActions>
          <Button type="submit" variant="primary" isBusy={save.isPending}>
            {t("season.submit")}
          </Button>
        </FormActions>
        <LeaveGuard hasTyping={isRecounted || differs(changes, season)} />
      </Form>
    </Card>
  );
}
