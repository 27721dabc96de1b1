import { foldName } from "@quiniela/scoring-engine";
import { type Column, columnOf } from "../cells/columns";
import { parseMatchLine } from "../cells/parse-match-line";
import { MAX_TEXT_LENGTH, tidy } from "../formats/listing";
import { isRoundLabel } from "../rounds/parse-round";
import type { WrittenMatch } from "./picks-reading";

const PICK = "(?:pick|predict(?:ion|ed)|guess|tip|pronostico?|prediccion?|apuesta|aposta|porra)s?";
const RESULT = "(?:results?|scores?|resulta(?:t|do)s?|marcador)";
const REAL = "(?:reale?s?|actual|of+icial)";

/** What a row that is no player has in the place of a name. */
export const NOBODY = new RegExp(
  `^(?:total(?:s|es)?|${REAL}|(?:${REAL} |final )?${RESULT}(?: ${REAL}| final)?)$`,
  "i",
);

/** The title of a column that marks jokers. Over a column of picks it is somebody's name. */
export const JOKER = /^(?:joker|comod[ií]n?)$/i;

/** Each is tried on a header without case, accents or punctuation. */
const HEADERS = {
  firstName: /^first ?name$/,
  lastName: /^(?:last ?name|surname|cognoms?|apellidos?)$/,
  name: /^(?:(?:your |full |player )?name|(?:el teu |tu )?(?:nom|nombre)(?: i cognoms| y apellidos| complet| completo)?|player|member|participante?|jugadora?|membre|miembro|who|qui|quien)$/,
  pick: new RegExp(`^${PICK}$`),
  /** How the match ended. A bare `Result` may also be a pick, where nothing else is. */
  outcome: new RegExp(`^(?:${REAL}|${REAL} ${RESULT}|${RESULT} ${REAL})$`),
  /** Beside a score it only repeats it, or the result. */
  sign: /^(?:1x2|signe|signo)$/,
  /** What a sheet often has beside the picks, and is no player. */
  aside:
    /^(?:p|pts?|points?|punts|puntos|puntuacion?|totals?|n|no|num|id|pos|position|posicion?|timestamp|marca (?:de temps|temporal)|(?:direccion de )?(?:e ?mail|correo|correu).*|notes?|notas?|comments?|remarks?|observacione?s|venue|location|estadio?)$|\b(?:pts|points|punts|puntos)\b/,
} as const;

export type PickColumn = keyof typeof HEADERS | Column;

/** What a header cell names. Undefined for anything else, such as a player or a match. */
export function pickColumnOf(header: string): PickColumn | undefined {
  const words = wordsOf(header);
  if (/^[#№]$|^n[.º°]+$/i.test(header)) return "aside";
  const own = Object.entries(HEADERS).find(([, pattern]) => pattern.test(words));
  return (own?.[0] as PickColumn | undefined) ?? columnOf(header);
}

/** What part of a pick a header such as `Mi pronóstico` or `Predicted home` may hold. */
export function pickPartOf(header: string): "home" | "away" | "whole" | undefined {
  const words = wordsOf(header);
  if (!new RegExp(`\\b${PICK}\\b`).test(words)) return undefined;
  if (/\b(?:home|local|casa|[1al]$)\b/.test(words)) return "home";
  return /\b(?:away|visitante?|fuera|fora|[2bv]$)\b/.test(words) ? "away" : "whole";
}

/** The teams in a text such as `Barça - Inter`. */
export function teamsIn(text: string): Pick<WrittenMatch, "teamA" | "teamB"> | undefined {
  const match = parseMatchLine(tidy(text.slice(0, MAX_TEXT_LENGTH)));
  return match && !isRoundLabel(match.teamB) ? { teamA: match.teamA, teamB: match.teamB } : undefined;
}

function wordsOf(header: string): string {
  return foldName(header.slice(0, 80))
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
}
