import { createContext, useContext } from "react";
import type common from "../locales/en";
import type { Translator } from "./create-translator";
import type { Translate } from "./messages";

export const TranslatorContext = createContext<Translator | null>(null);

export function useTranslator(): Translator {
  const translator = useContext(TranslatorContext);
  if (!translator) throw new Error("There is no TextsProvider above this component.");
  return translator;
}

/** The texts that every app has, for the shared components. */
export function useCommonT(): Translate<typeof common> {
  return useTranslator().translate as Translate<typeof common>;
}
