import type { Language, StandingsReply, WidgetOptions, WidgetProblem } from "@quiniela/domain";
import type { StandingsRow } from "@quiniela/scoring-engine";
import type { ComponentProps, ReactNode } from "react";
import { StandingsTable, type TableRow } from "../table/standings-table";
import { tableLabels, tableTexts } from "../table/table-texts";
import { withSwings } from "../table/with-swings";
import { widgetTexts } from "./widget-texts";
import styles from "./widget-view.module.css";

/** With neither it is loading, and with both the rows are the last that could be fetched. */
export interface WidgetState {
  readonly rows?: readonly StandingsRow[];
  readonly provisional?: StandingsReply["provisional"];
  readonly pick?: StandingsReply["pick"];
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
  const { rows, provisional, pick, problem } = state;
  const notice = rows ? problem && "stale" : (problem ?? "loading");
  return (
    <WidgetFrame options={options}>
      {provisional && <output className={styles.live}>{tableTexts[language]["standings.asItStands"]}</output>}
      {rows && (
        <PublicTable
          rows={withSwings(rows.slice(0, top), provisional ?? {})}
          language={language}
          pick={pick}
        />
      )}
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

export function PublicTable({
  rows,
  language,
  pick,
}: {
  readonly rows: readonly TableRow[];
  readonly language: Language;
  readonly pick: StandingsReply["pick"];
}): ReactNode {
  const texts = tableTexts[language];
  if (rows.length === 0) return <p className={styles.notice}>{texts["standings.empty"]}</p>;
  const movement = (places: number) =>
    `${widgetTexts[language][places > 0 ? "up" : "down"]} ${Math.abs(places)}`;
  return <StandingsTable rows={rows} labels={{ ...tableLabels((key) => texts[key], pick), movement }} />;
}
