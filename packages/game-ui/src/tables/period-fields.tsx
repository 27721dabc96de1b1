import { isPeriod, type Jornada, type TableQuery } from "@quiniela/domain";
import { SelectField, useJornadaName, useTranslator } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useFieldTexts } from "./field-texts";
import { type Month, monthsOf } from "./months-of";
import styles from "./period-fields.module.css";

const OTHER = "other";

interface PeriodFieldsProps {
  /** In date order. */
  readonly jornadas: readonly Jornada[];
  readonly query: TableQuery;
  readonly onChange: (query: TableQuery) => void;
  readonly offersSeason?: boolean;
  /** Goes beside the first field. */
  readonly children?: ReactNode;
}

/** Which jornadas a table counts: those of a month, or any two and the ones between. */
export function PeriodFields({
  jornadas,
  query,
  onChange,
  offersSeason,
  children,
}: PeriodFieldsProps): ReactNode {
  const texts = useFieldTexts();
  const nameOf = useJornadaName();
  const monthName = useMonthName();
  const [isChoosing, setChoosing] = useState(false);
  const months = monthsOf(jornadas);
  const ids = jornadas.map(({ id }) => id);
  const { from = ids[0] ?? "", to = ids.at(-1) ?? "" } = query;
  const month = isChoosing ? undefined : months.find((each) => each.from === from && each.to === to);
  const value = isPeriod(query) ? (month?.from ?? OTHER) : "";

  function choose(chosen: string): void {
    setChoosing(chosen === OTHER);
    const period = chosen === OTHER ? { from, to } : months.find((each) => each.from === chosen);
    onChange({ ...query, from: period?.from, to: period?.to });
  }

  /** One end takes the other along rather than pass it. */
  function move(end: "from" | "to", id: string): void {
    setChoosing(true);
    const moved = { from, to, [end]: id };
    const isInOrder = ids.indexOf(moved.from) <= ids.indexOf(moved.to);
    onChange({ ...query, ...(isInOrder ? moved : { from: id, to: id }) });
  }

  return (
    <div className={styles.fields}>
      {months.length > 0 && (
        <SelectField
          label={texts.period}
          value={value}
          options={[
            ...(offersSeason ? [{ value: "", label: texts.season }] : []),
            ...months.map((each) => ({ value: each.from, label: monthName(each) })),
            { value: OTHER, label: texts.other },
          ]}
          onChange={choose}
        />
      )}
      {children}
      {value === OTHER && (
        <div className={styles.ends}>
          {(["from", "to"] as const).map((end) => (
            <SelectField
              key={end}
              label={texts[end]}
              value={{ from, to }[end]}
              options={jornadas.map((jornada) => ({ value: jornada.id, label: nameOf(jornada) }))}
              onChange={(id) => move(end, id)}
            />
          ))}
        </div>
      )}
    </div>
  );
}

function useMonthName(): (month: Month) => string {
  const format = new Intl.DateTimeFormat(useTranslator().language, { month: "long" });
  return ({ date }) => {
    const day = new Date(date);
    return `${format.format(day).replace(/^./, (first) => first.toUpperCase())} ${day.getFullYear()}`;
  };
}
