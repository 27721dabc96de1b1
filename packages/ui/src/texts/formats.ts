import type { Instant, Language } from "@quiniela/domain";

export const LOCALES: Readonly<Record<Language, string>> = { ca: "ca", es: "es", en: "en-GB" };

/** Dates in the reader's language and time zone. */
export interface Formats {
  /** `Tuesday 19 January · 21:00` */
  readonly longDate: (instant: Instant) => string;
  /** `19 Jan 2027, 21:00` */
  readonly shortDate: (instant: Instant) => string;
  /** `Tuesday 19 January` */
  readonly day: (instant: Instant) => string;
  /** `Tue 19 Jan` */
  readonly shortDay: (instant: Instant) => string;
  /** `21:00` */
  readonly time: (instant: Instant) => string;
  /** `Ana, Pau and Laia` */
  readonly list: (items: readonly string[]) => string;
}

const cache = new Map<Language, Formats>();

export function formatsOf(language: Language): Formats {
  const formats = cache.get(language) ?? createFormats(LOCALES[language]);
  cache.set(language, formats);
  return formats;
}

/** A format is slow to make, so each waits for its first use. */
function createFormats(locale: string): Formats {
  function dates(options: Intl.DateTimeFormatOptions): (instant: Instant) => string {
    let format: Intl.DateTimeFormat | undefined;
    return (instant) => (format ??= new Intl.DateTimeFormat(locale, options)).format(new Date(instant));
  }
  const day = dates({ weekday: "long", day: "numeric", month: "long" });
  const time = dates({ timeStyle: "short" });
  return {
    day,
    time,
    shortDay: dates({ weekday: "short", day: "numeric", month: "short" }),
    longDate: (instant) => `${day(instant)} · ${time(instant)}`,
    shortDate: dates({ dateStyle: "medium", timeStyle: "short" }),
    list: (items) => new Intl.ListFormat(locale).format(items),
  };
}
