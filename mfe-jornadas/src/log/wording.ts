import { type Translate, useFormats, useRulesetName, useTypeLabel } from "@quiniela/ui";
import type en from "./locales/en";
import { useT } from "./texts";

/** All that it takes to say an entry in the reader's language and time zone. */
export interface Wording extends ReturnType<typeof useFormats> {
  readonly t: Translate<typeof en>;
  readonly rulesetName: (id: string) => string;
  readonly typeLabel: (type: string) => string;
}

export function useWording(): Wording {
  return { ...useFormats(), t: useT(), rulesetName: useRulesetName(), typeLabel: useTypeLabel() };
}
