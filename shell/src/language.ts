import { DEFAULT_LANGUAGE, isLanguage, type Language } from "@quiniela/domain";
import { createStore, type WritableStore } from "@quiniela/remote-contract";

const STORAGE_KEY = "quiniela-language";

/** The language on screen: the member's, or before sign-in the last one used on this device. */
export function createLanguage(ofMember: Language | undefined): WritableStore<Language> {
  const language = createStore(
    [ofMember, localStorage.getItem(STORAGE_KEY)].find(isLanguage) ?? DEFAULT_LANGUAGE,
  );
  document.documentElement.lang = language.get();
  language.subscribe(() => {
    document.documentElement.lang = language.get();
    localStorage.setItem(STORAGE_KEY, language.get());
  });
  return language;
}
