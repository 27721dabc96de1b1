import { parseInstant } from "@quiniela/domain";
import { formatMatch } from "@quiniela/game-ui";
import type { Choices, JornadaPlan } from "@quiniela/importers/portable";
import { Badge, Callout, Note, SelectField, TitleRow, useFormats, useTypeLabel } from "@quiniela/ui";
import { type ReactNode, useId, useState } from "react";
import { TimeField } from "../jornada-form/time-field";
import { type TypedTime, timeFromInstant } from "../jornada-form/typed-time";
import { useT } from "../texts";
import styles from "./import.module.css";
import { MatchLine } from "./match-line";

interface JornadaRowProps {
  readonly jornada: JornadaPlan;
  readonly types: readonly string[];
  readonly choices: Choices;
  readonly onChoose: (choices: Choices) => void;
}

const TONES = { new: "exact", changed: "outcome", unchanged: "plain" } as const;

/** One jornada of the preview: what becomes of it, its type, and its matches on request. */
export function JornadaRow({ jornada, types, choices, onChoose }: JornadaRowProps): ReactNode {
  const t = useT();
  const id = useId();
  const { shortDate } = useFormats();
  const typeLabel = useTypeLabel();
  const { key, name, change, before, type, date, isClosed, matches, clashes } = jornada;
  const needsDate = date === null || choices.dates?.[key] !== undefined;
  const [typedDate, setTypedDate] = useState(() => timeFromInstant(choices.dates?.[key]));

  function typeDate(time: TypedTime): void {
    setTypedDate(time);
    const { [key]: _replaced, ...others } = choices.dates ?? {};
    const instant = parseInstant(time.instant);
    onChoose({ dates: instant ? { ...others, [key]: instant } : others });
  }

  const facts = [
    date && !needsDate && shortDate(date),
    before && before.date !== date && t("preview.was", { was: shortDate(before.date) }),
    isClosed && !before?.isClosed && t("preview.closes"),
  ].filter(Boolean);

  return (
    <li aria-labelledby={id} className={styles.jornada}>
      <div>
        <TitleRow>
          <h4 id={id}>{name}</h4>
          <Badge tone={TONES[change]}>{t(`preview.${change}`)}</Badge>
        </TitleRow>
        {facts.length > 0 && <Note>{facts.join(" · ")}</Note>}
      </div>
      <div className={styles.fields}>
        <SelectField
          label={t("preview.type")}
          value={type ?? ""}
          options={[
            ...(type === null ? [{ value: "", label: t("preview.chooseType") }] : []),
            ...types.map((value) => ({ value, label: typeLabel(value) })),
          ]}
          onChange={(value) => onChoose({ types: { ...choices.types, [key]: value } })}
        />
        {needsDate && <TimeField label={t("preview.deadline")} value={typedDate} onChange={typeDate} />}
      </div>
      {clashes.map(formatMatch).map((match) => (
        <Callout key={match} tone="warning">
          {t("preview.clash", { match })}
        </Callout>
      ))}
      <details className={styles.more}>
        <summary>{t("jornadas.matches", { count: matches.length })}</summary>
        <ul className={styles.lines}>
          {matches.map((match) => (
            <MatchLine key={match.key} match={match} isMarked={change !== "new"} />
          ))}
        </ul>
      </details>
    </li>
  );
}
