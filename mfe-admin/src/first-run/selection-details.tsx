import { PRESETS, type PresetId } from "@quiniela/domain";
import { useHost } from "@quiniela/host";
import { editionsAround, resolveListed } from "@quiniela/importers/competitions";
import type { Reading } from "@quiniela/importers/portable";
import type { Loadable } from "@quiniela/remote-contract";
import { Button, Callout, Card, SelectField } from "@quiniela/ui";
import type { ReactNode } from "react";
import { OpenfootballFailure } from "../competition/openfootball-notes";
import { Problems } from "../import/problems";
import { useT } from "../texts";
import styles from "./first-run.module.css";
import { FirstMatchday, RoundTicks } from "./round-fields";
import { NONE_SKIPPED, type Selection, selectListed } from "./selection";

interface SelectionDetailsProps {
  readonly selection: Selection;
  readonly edition?: Loadable<Reading>;
  readonly onChange: (selection: Selection) => void;
}

/** What is left to say of a competition: its rounds and its year or, if the list lacks it, its kind. */
export function SelectionDetails({ selection, edition, onChange }: SelectionDetailsProps): ReactNode {
  const t = useT();
  const reading = edition?.status === "ready" ? edition.value : undefined;
  const rounds = { selection, read: reading?.jornadas, onChange };
  return (
    <Card className={styles.details}>
      {edition?.status === "failed" && (
        <>
          <OpenfootballFailure error={edition.error} />
          <Button onClick={edition.retry}>{t("common.retry")}</Button>
        </>
      )}
      <EditionOrKind selection={selection} onChange={onChange} />
      <RoundTicks {...rounds} />
      <FirstMatchday {...rounds} />
      {reading?.jornadas.length === 0 && <Callout>{t("start.undrawn")}</Callout>}
      {reading && <Problems problems={reading.problems} counts={reading.counts} />}
    </Card>
  );
}

function EditionOrKind({
  selection: { competition: listed, preset },
  onChange,
}: SelectionDetailsProps): ReactNode {
  const t = useT();
  const today = new Date(useHost().pool.now());
  if (!listed) {
    return (
      <SelectField
        label={t("start.preset")}
        value={preset}
        options={(Object.keys(PRESETS) as PresetId[]).map((value) => ({ value, label: t(`start.${value}`) }))}
        onChange={(value) => onChange({ preset: value, skipped: NONE_SKIPPED })}
      />
    );
  }
  const { competition, edition } = resolveListed(listed);
  const { offered } = editionsAround(competition, today);
  const editions = offered.some(({ year }) => year === edition.year) ? offered : [edition, ...offered];
  return (
    <SelectField
      label={t("start.edition")}
      value={String(listed.year)}
      options={editions.map(({ year, label }) => ({ value: String(year), label }))}
      onChange={(year) => onChange(selectListed({ id: listed.id, year: Number(year) }))}
    />
  );
}
