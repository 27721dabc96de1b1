import type { Labels } from "@quiniela/scoring-engine";
import { useTranslator } from "./translator-context";

/** The id that the editor gives to a ruleset that differs from every built-in one. */
export const HOUSE_RULES = "house";

// Not among the common texts, which every visit fetches.
const NAMES = new Map<string, Labels>([
  ["classic", { ca: "Clàssica", es: "Clásica", en: "Classic" }],
  ["four-three-two", { ca: "4-3-2", es: "4-3-2", en: "4-3-2" }],
  ["close-call", { ca: "Per poc", es: "Por poco", en: "Close call" }],
  ["add-up", { ca: "Tot suma", es: "Todo suma", en: "Add-up" }],
  ["underdog", { ca: "La sorpresa", es: "La sorpresa", en: "Underdog" }],
  [HOUSE_RULES, { ca: "Regles de la casa", es: "Reglas de la casa", en: "House rules" }],
]);

/** Returns a function that names a ruleset, `classic/league` as `classic`. Any other is shown by its id. */
export function useRulesetName(): (id: string) => string {
  const { language } = useTranslator();
  return (id) => NAMES.get(id.replace(/\/.*/, ""))?.[language] ?? id;
}
