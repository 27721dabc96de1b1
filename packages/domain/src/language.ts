export const LANGUAGES = ["ca", "es", "en"] as const;

export type Language = (typeof LANGUAGES)[number];

export const DEFAULT_LANGUAGE: Language = "ca";

export function isLanguage(value: unknown): value is Language {
  return LANGUAGES.some((language) => language === value);
}
