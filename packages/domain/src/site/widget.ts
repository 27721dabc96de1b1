import type { StandingsRow } from "@quiniela/scoring-engine";
import { DEFAULT_LANGUAGE, isLanguage, type Language } from "../language";

/** The attributes of `<quiniela-standings>`, which are also the parameters of `/embed`. */
export const WIDGET_OPTIONS = ["lang", "theme", "top", "season"] as const;

export const WIDGET_THEMES = ["auto", "light", "dark"] as const;

/** The one record that anyone may follow. It changes when a public table has changed and is ready to fetch. */
export const ANNOUNCEMENT = { collection: "announcements", id: "publicstandings" } as const;

/** How long a shared cache may keep a public table. */
export const SHARED_CACHE_SECONDS = 1;

export type WidgetOption = (typeof WIDGET_OPTIONS)[number];

export type WidgetTheme = (typeof WIDGET_THEMES)[number];

/** Why no table is shown. The name of an option means that its value is not valid. */
export type WidgetProblem = WidgetOption | "private" | "unreachable";

export interface WidgetOptions {
  readonly language: Language;
  readonly theme: WidgetTheme;
  /** How many rows to show. Without it, all. */
  readonly top?: number;
  /** A season's id, or empty for the current one. */
  readonly season: string;
  /** The first option that is not valid. The others still hold, so that it can be said in the right language. */
  readonly invalid?: WidgetOption;
}

/** The script that the standings remote builds for the server, to draw `/embed`. */
export interface EmbedRenderer {
  /** The slow part, which depends on no other option and so can be kept. */
  readonly renderTable: (rows: readonly StandingsRow[], language: Language, pick?: "outcome") => string;
  readonly renderPage: (
    options: WidgetOptions,
    content: { table: string } | { problem: WidgetProblem },
  ) => string;
}

/** Reads options as people type them: in any case, with stray spaces, and `en-GB` for `en`. Empty is unset. */
export function parseWidgetOptions(
  read: (option: WidgetOption) => string | null,
  fallbackLanguage: Language = DEFAULT_LANGUAGE,
): WidgetOptions {
  const [lang = "", themeName, top = "", season = ""] = WIDGET_OPTIONS.map((option) =>
    (read(option) ?? "").trim().toLowerCase(),
  );
  const language = lang ? languageOfTag(lang) : fallbackLanguage;
  const theme = WIDGET_THEMES.find((known) => known === (themeName || "auto"));
  const isValid = {
    lang: language,
    theme,
    top: /^(0*[1-9]\d{0,8})?$/.test(top),
    season: /^\w{0,64}$/.test(season),
  };
  return {
    language: language ?? fallbackLanguage,
    theme: theme ?? "auto",
    top: top && isValid.top ? Number(top) : undefined,
    season,
    invalid: WIDGET_OPTIONS.find((option) => !isValid[option]),
  };
}

/** The language that a tag such as `es-MX` names, if it is one of the pool's. */
export function languageOfTag(tag: string): Language | undefined {
  const [primary] = tag.toLowerCase().split(/[-_]/);
  return isLanguage(primary) ? primary : undefined;
}
