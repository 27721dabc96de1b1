import { isPeriod, type Language, type TableQuery, tableParamsOf } from "@quiniela/domain";
import { type Brand, DEFAULT_IDENTITY } from "@quiniela/identity";
import type { WidgetTheme } from "@quiniela/site";

export interface WidgetChoices {
  readonly lang: Language;
  readonly theme: WidgetTheme;
  /** Empty for every row. */
  readonly top: string;
  readonly query: TableQuery;
}

export interface Snippets {
  readonly script: string;
  readonly frame: string;
  readonly link: string;
  readonly frameHeight: number;
}

// A frame cannot size itself, so it is given the height of its rows in pixels. A longer table scrolls.
const HEAD_HEIGHT = 40;
const BRAND_HEIGHT = 47;
const SUBJECT_HEIGHT = 40;
const ROW_HEIGHT = 45;
const MOST_ROWS = 20;

/** The three ways to show the table elsewhere. Only a period's name their season: the rest go on to the next by themselves. */
export function snippetsOf(
  origin: string,
  seasonId: string,
  choices: WidgetChoices,
  length: number,
  brand: Brand | undefined,
): Snippets {
  const { query, ...looks } = choices;
  const options = [
    ...Object.entries(looks).filter(([, value]) => value !== "" && value !== "auto"),
    ...Object.entries(tableParamsOf(query)),
    ...(isPeriod(query) ? [["season", seasonId] as [string, string]] : []),
  ];
  const attributes = options.map(([name, value]) => ` ${name}="${escapeHtml(value)}"`).join("");
  const link = `${origin}/embed?${new URLSearchParams(options)}`;
  const rows = Math.min(Math.max(length, 2), Number(choices.top || MOST_ROWS));
  const frameHeight =
    (brand ? BRAND_HEIGHT : 0) +
    HEAD_HEIGHT +
    (query.group || isPeriod(query) ? SUBJECT_HEIGHT : 0) +
    ROW_HEIGHT * rows;
  return {
    script: `<script src="${origin}/widget.js" async></script>\n<quiniela-standings${attributes}></quiniela-standings>`,
    frame: `<iframe src="${escapeHtml(link)}" title="${escapeHtml((brand ?? DEFAULT_IDENTITY).name)}" width="100%" height="${frameHeight}" style="border:0"></iframe>`,
    link,
    frameHeight,
  };
}

function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");
}
