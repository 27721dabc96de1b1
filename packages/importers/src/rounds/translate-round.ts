import type { Language } from "@quiniela/domain";
import { nameRound } from "./name-round";
import { parseRound } from "./parse-round";

/** The number that tells a name from an equal one in the season. */
const REPEAT = / \(\d+\)$/;

/** A name that an import made up, in each language. A round that only its source's label names has none. */
export function translateRound(name: string): Record<Language, string> | undefined {
  const stem = name.replace(REPEAT, "");
  const round = parseRound(stem);
  if (round.stage === "other") return undefined;
  const nameIn = (language: Language) => nameRound(round, "", language) + name.slice(stem.length);
  const names = { ca: nameIn("ca"), es: nameIn("es"), en: nameIn("en") };
  return Object.values(names).includes(name) ? names : undefined;
}
