import { isLanguage, type Language, languageOfTag } from "@quiniela/domain";
import { createStore, type WritableStore } from "@quiniela/remote-contract";
import { identity } from "./identity/identity";

const STORAGE_KEY = "quiniela-language";

/** The language on screen: the member's, the last one used on this device, the pool's or else the browser's. */
export function createLanguage(ofMember: Language | undefined): WritableStore<Language> {
  const wishes = [ofMember, localStorage.getItem(STORAGE_KEY), identity.get().language];
  const language = createStore(
    [...wishes, ...navigator.languages.map(languageOfTag)].find(isLanguage) ?? "en",
  );
  document.documentElement.lang = language.get();
  language.subscribe(() => {
    document.documentElement.lang = language.get();
    localStorage.setItem(STORAGE_KEY, language.get());
  });
  return language;
}
