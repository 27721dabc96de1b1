import type { TableReply } from "@quiniela/api";
import { jornadaName, type Language } from "@quiniela/domain";
import type { WidgetOptions, WidgetProblem } from "@quiniela/site";
import type { ComponentProps, ReactNode } from "react";
import { StandingsTable } from "../table/standings-table";
import { groupTableLabels, tableLabels, tableTexts } from "../table/table-texts";
import { withSwings } from "../table/with-swings";
import { BrandBand } from "./brand-band";
import { widgetTexts } from "./widget-texts";
import styles from "./widget-view.module.css";

type Table = Omit<TableReply, "seasonId">;

/** With no rows and no problem it is loading, and with both the rows are the last that could be fetched. */
export interface WidgetState extends Partial<Table> {
  readonly problem?: WidgetProblem;
}

export function WidgetView({
  options,
  state,
}: {
  readonly options: WidgetOptions;
  readonly state: WidgetState;
}): ReactNode {
  const { language, top } = options;
  const { rows, provisional, problem } = state;
  const notice = rows ? problem && "stale" : (problem ?? "loading");
  return (
    <WidgetFrame options={options}>
      <BrandBand brand={state.brand} />
      {provisional && <output className={styles.live}>{tableTexts[language]["standings.asItStands"]}</output>}
      {rows && <PublicTable table={{ ...state, rows: rows.slice(0, top) }} language={language} />}
      {notice && <output className={styles.notice}>{widgetTexts[language][notice]}</output>}
    </WidgetFrame>
  );
}

export function WidgetFrame({
  options,
  ...props
}: { readonly options: WidgetOptions } & ComponentProps<"div">): ReactNode {
  return <div className={styles.widget} lang={options.language} data-theme={options.theme} {...props} />;
}

/** A table under a line that says whose it is and of when, unless it is everyone's for the season. */
export function PublicTable({
  table,
  language,
}: {
  readonly table: Table;
  readonly language: Language;
}): ReactNode {
  const { rows, provisional = {}, pick, by, group, period = [] } = table;
  const t = (key: keyof typeof tableTexts.en) => tableTexts[language][key];
  if (rows.length === 0) {
    const whose = by ? "standings.noGroups" : "standings.empty";
    return <p className={styles.notice}>{t(group === undefined ? whose : "standings.emptyGroup")}</p>;
  }

  const when = period.map((jornada) => jornadaName(jornada, language)).join(" – ");
  const subject = [group, when].filter(Boolean).join(" · ");
  const labels = by ? groupTableLabels(t, language) : tableLabels(t, pick);
  const movement = (places: number) =>
    `${widgetTexts[language][places > 0 ? "up" : "down"]} ${Math.abs(places)}`;
  return (
    <>
      {subject && <p className={styles.subject}>{subject}</p>}
      <StandingsTable rows={withSwings(rows, provisional)} labels={{ ...labels, movement }} />
    </>
  );
}
