import { foldName } from "@quiniela/scoring-engine";
import { type Column, columnOf } from "../cells/columns";
import { parseMatchLine } from "../cells/parse-match-line";
import { MAX_TEXT_LENGTH, tidy } from "../formats/listing";
import type { WrittenMatch } from "./picks-reading";

const PICK = "(?:pick|predict(?:ion|ed)|guess|tip|pronostico?|prediccion?|apuesta|aposta|porra)s?";
const RESULT = "(?:results?|scores?|resulta(?:t|do)s?|marcador)";
const REAL = "(?:reale?s?|actual|final|of+icial)";

/** What a row that is no player has in the place of a name. */
export const NOBODY = new RegExp(`^(?:total(?:s|es)?|${REAL}|(?:${REAL} )?${RESULT}(?: ${REAL})?)$`, "i");

/** Each is tried on a header without case, accents or punctuation. */
const HEADERS = {
  firstName: /^first ?name$/,
  lastName: /^(?:last ?name|surname|cognoms?|apellidos?)$/,
  name: /^(?:(?:your |full |player )?name|(?:el teu |tu )?(?:nom|nombre)(?: i cognoms| y apellidos| complet| completo)?|player|member|participante?|jugadora?|membre|miembro|who|qui|quien)$/,
  pick: new RegExp(`^${PICK}$`),
  /** How the match ended. A bare `Result` may also be a pick, where nothing else is. */
  outcome: new RegExp(`^(?:${REAL}|${REAL} ${RESULT}|${RESULT} ${REAL})$`),
  /** What a sheet often has beside the picks, and is no player. */
  aside:
    /^(?:p|pts?|points?|punts|puntos|totals?|n|no|num|id|pos|position|posicion?|timestamp|marca (?:de temps|temporal)|(?:direccion de )?(?:e ?mail|correo|correu).*|notes?|notas?|comments?|remarks?|observacione?s|venue|location|estadio?|1x2|signe|signo)$|\b(?:pts|points|punts|puntos)\b/,
} as const;

export type PickColumn = keyof typeof HEADERS | Column;

/** What a header cell names. Undefined for anything else, such as a player or a match. */
export function pickColumnOf(header: string): PickColumn | undefined {
  const words = wordsOf(header);
  if (/^[#№]$|^n[.º°]+$/i.test(header)) return "aside";
  const own = Object.entries(HEADERS).find(([, pattern]) => pattern.test(words));
  return (own?.[0] as PickColumn | undefined) ?? columnOf(header);
}

/** Whether a header such as `Mi pronóstico` or `Predicted home` says that its column holds picks. */
export function mentionsPick(header: string): boolean {
  return new RegExp(`\\b${PICK}\\b`).test(wordsOf(header));
}

/** The teams in a text such as `Barça - Inter`. */
export function teamsIn(text: string): Pick<WrittenMatch, "teamA" | "teamB"> | undefined {
  const match = parseMatchLine(tidy(text.slice(0, MAX_TEXT_LENGTH)));
  return match && { teamA: match.teamA, teamB: match.teamB };
}

function wordsOf(header: string): string {
  return foldName(header.slice(0, 80))
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
}
