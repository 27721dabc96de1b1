import { PRESETS, type Stage, stagesIn, typeFor } from "@quiniela/domain";
import { useHost } from "@quiniela/host";
import { matchdayOf, type ReadJornada, stageOf } from "@quiniela/importers/portable";
import { Checkbox, Note, SelectField, useFormats, useTypeLabel } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./first-run.module.css";
import { matchesOf, type Selection } from "./selection";

interface RoundFieldProps {
  readonly selection: Selection;
  /** Missing until a file has been read. */
  readonly read?: readonly ReadJornada[];
  readonly onChange: (selection: Selection) => void;
}

/** A tick for each stage, of which one at least is played. A league has only the one. */
export function RoundTicks({ selection, read, onChange }: RoundFieldProps): ReactNode {
  const t = useT();
  const typeLabel = useTypeLabel();
  const { preset, skipped } = selection;
  const matches = matchesOf(selection);
  const stages = stagesIn(matches);
  const played = stages.filter((stage) => !skipped.stages.includes(stage));
  if (stages.length === 1) return null;

  function stateOf(stage: Stage): string | undefined {
    const drawn = read?.filter((jornada) => stageOf(jornada) === stage).flatMap((jornada) => jornada.matches);
    if (drawn?.length === 0) return t("start.notDrawn");
    const count = drawn?.filter(({ result }) => result).length;
    return count ? t("start.played", { count }) : undefined;
  }

  function tick(stage: Stage, isPlayed: boolean): void {
    const left = stages.filter((other) => (other === stage ? !isPlayed : !played.includes(other)));
    onChange({ ...selection, skipped: { ...skipped, stages: left } });
  }

  return (
    <fieldset className={styles.rounds}>
      <legend>{t("start.rounds")}</legend>
      {stages.map((stage) => (
        <div key={stage}>
          <Checkbox
            label={typeLabel(typeFor(stage, PRESETS[preset].types) ?? stage)}
            checked={played.includes(stage)}
            disabled={played.length === 1 && played[0] === stage}
            onChange={(isPlayed) => tick(stage, isPlayed)}
          />
          <Note>{[matches[stage], stateOf(stage)].filter(Boolean).join(" · ")}</Note>
        </div>
      ))}
    </fieldset>
  );
}

/** For a group that comes to a season once it has begun. */
export function FirstMatchday({ selection, read = [], onChange }: RoundFieldProps): ReactNode {
  const t = useT();
  const { shortDay } = useFormats();
  const now = useHost().pool.now();
  const { skipped } = selection;
  const matchdays = read
    .map((jornada) => ({ ...jornada, number: matchdayOf(jornada) ?? 0 }))
    .filter(({ number }) => number > 0)
    .sort((a, b) => a.number - b.number);
  const hasBegun = skipped.matchdays > 0 || matchdays.some(({ date }) => date && Date.parse(date) < now);
  if (!hasBegun || matchdays.length < 2 || skipped.stages.includes("league")) return null;

  return (
    <SelectField
      label={t("start.from")}
      value={String(skipped.matchdays + 1)}
      options={matchdays.map(({ number, name, date }) => ({
        value: String(number),
        label: date ? `${name} · ${shortDay(date)}` : name,
      }))}
      onChange={(first) => onChange({ ...selection, skipped: { ...skipped, matchdays: Number(first) - 1 } })}
    />
  );
}
