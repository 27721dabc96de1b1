import type { Instant, Language } from "@quiniela/domain";
import { useTranslator } from "./translator-context";

const LOCALES: Readonly<Record<Language, string>> = { ca: "ca", es: "es", en: "en-GB" };

/** Dates in the reader's language and time zone. */
export interface Formats {
  /** `Tuesday 19 January · 21:00` */
  readonly longDate: (instant: Instant) => string;
  /** `19 Jan 2027, 21:00` */
  readonly shortDate: (instant: Instant) => string;
  /** `Ana, Pau and Laia` */
  readonly list: (items: readonly string[]) => string;
}

const cache = new Map<Language, Formats>();

export function useFormats(): Formats {
  return formatsOf(useTranslator().language);
}

export function formatsOf(language: Language): Formats {
  const formats = cache.get(language) ?? createFormats(LOCALES[language]);
  cache.set(language, formats);
  return formats;
}

function createFormats(locale: string): Formats {
  const day = new Intl.DateTimeFormat(locale, { weekday: "long", day: "numeric", month: "long" });
  const time = new Intl.DateTimeFormat(locale, { timeStyle: "short" });
  const short = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  const list = new Intl.ListFormat(locale);
  return {
    longDate: (instant) => `${day.format(new Date(instant))} · ${time.format(new Date(instant))}`,
    shortDate: (instant) => short.format(new Date(instant)),
    list: (items) => list.format(items),
  };
}
