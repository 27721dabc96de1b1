import type { Language } from "@quiniela/domain";
import { createInstance } from "i18next";
import type { Messages } from "./messages";

export interface Translator {
  readonly language: Language;
  readonly has: (key: string) => boolean;
  readonly translate: (key: string, values?: Readonly<Record<string, string | number>>) => string;
}

export function createTranslator(language: Language, messages: Messages): Translator {
  const i18n = createInstance();
  void i18n.init({
    lng: language,
    resources: { [language]: { translation: messages } },
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    // React escapes what it draws.
    interpolation: { escapeValue: false },
  });
  // A screen asks for the same texts each time it is drawn, and on a phone i18next would be a third of that work.
  const translated = new Map<string, string>();
  return {
    language,
    has: (key) => Object.hasOwn(messages, key) || Object.hasOwn(messages, `${key}_other`),
    translate(key, values = {}) {
      const asked = key + JSON.stringify(values);
      const text =
        translated.get(asked) ??
        i18n.t(key, { replace: values, ...(typeof values.count === "number" && { count: values.count }) });
      translated.set(asked, text);
      return text;
    },
  };
}
