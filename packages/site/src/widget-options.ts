import type { TableReply } from "@quiniela/api";
import {
  DEFAULT_LANGUAGE,
  type Language,
  languageOfTag,
  type RefusalParams,
  TABLE_PARAMS,
  type TableQuery,
  tableParamsOf,
} from "@quiniela/domain";

/** The attributes of `<quiniela-standings>`, which are also the parameters of `/embed`. */
export const WIDGET_OPTIONS = ["lang", "theme", "top", "season", ...TABLE_PARAMS] as const;

export const WIDGET_THEMES = ["auto", "light", "dark"] as const;

export type WidgetOption = (typeof WIDGET_OPTIONS)[number];

export type WidgetTheme = (typeof WIDGET_THEMES)[number];

/** Why no table is shown. The name of an option means that its value is not valid. Any text may be a group. */
export type WidgetProblem = Exclude<WidgetOption, "group"> | "private" | "unreachable";

export interface WidgetOptions extends TableQuery {
  readonly language: Language;
  readonly theme: WidgetTheme;
  /** How many rows to show. Without it, all. */
  readonly top?: number;
  /** A season's id, or empty for the current one. */
  readonly season: string;
  /** The first option that is not valid. The others still hold, so that it can be said in the right language. */
  readonly invalid?: WidgetProblem;
}

/** The script that the standings remote builds for the server, to draw `/embed`. */
export interface EmbedRenderer {
  /** The slow part, which depends on no other option and so can be kept. */
  readonly renderTable: (table: TableReply, language: Language) => string;
  readonly renderPage: (
    options: WidgetOptions,
    content: { table: string; pool?: string } | { problem: WidgetProblem },
  ) => string;
}

interface NotFound {
  readonly data?: { readonly reason?: { readonly params: RefusalParams } };
}

const ID = /^\w{0,64}$/;

/** Reads options as people type them: in any case, with stray spaces, and `en-GB` for `en`. Empty is unset. */
export function parseWidgetOptions(
  read: (option: WidgetOption) => string | null,
  fallbackLanguage: Language = DEFAULT_LANGUAGE,
): WidgetOptions {
  const [lang = "", themeName, top = "", season = "", group, by, from = "", to = ""] = WIDGET_OPTIONS.map(
    (option) => (read(option) ?? "").trim().toLowerCase(),
  );
  const language = lang ? languageOfTag(lang) : fallbackLanguage;
  const theme = WIDGET_THEMES.find((known) => known === (themeName || "auto"));
  const isValid = {
    lang: language,
    theme,
    top: /^(0*[1-9]\d{0,8})?$/.test(top),
    season: ID.test(season),
    by: !by || by === "group",
    from: ID.test(from),
    to: ID.test(to),
  };
  return {
    language: language ?? fallbackLanguage,
    theme: theme ?? "auto",
    top: top && isValid.top ? Number(top) : undefined,
    season,
    ...tableParamsOf({ group, by, from, to }),
    invalid: WIDGET_OPTIONS.filter((option) => option !== "group").find((option) => !isValid[option]),
  };
}

/** The query of the standings that some options ask for. */
export function standingsQueryOf(options: WidgetOptions): Record<string, string> {
  return { season: options.season, ...tableParamsOf(options) };
}

/** What to say of a 404 from the standings, given its JSON: the option that names nothing. */
export function missingOption(refusal: unknown): WidgetProblem {
  const field = (refusal as NotFound).data?.reason?.params.field;
  return field === "from" || field === "to" ? field : "season";
}
