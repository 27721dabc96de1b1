import { foldName } from "@quiniela/scoring-engine";
import { type Column, columnOf } from "../cells/columns";

const PICK = "(?:pick|pred|predict(?:ion|ed)|guess|tip|bet|pronostico?|prediccion?|apuesta|aposta|porra)s?";
const RESULT = "(?:results?|scores?|resulta(?:t|do)s?|marcador)";
const REAL = "(?:reale?s?|actual|of+icial)";
const NAME =
  "(?:(?:your|full|player|user|participant) )?name|(?:el teu |tu )?(?:nom|nombre)(?: i cognoms?| y apellidos?| completo?| o apodo| del? (?:participante?|jugador|usuario?))?";
const PERSON =
  "player|member|participante?|jugadora?|membre|miembro|user(?:name)?|usuario?|nick(?:name)?|apodo|alias|persona?|who|qui|quien";
const ASKS_NAME = "what(?: is| s) your name|who are you|como te llamas|quien eres|com et dius|qui ets";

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
  name: new RegExp(`^(?:${NAME}|${PERSON}|${ASKS_NAME})$`),
  pick: new RegExp(`^(?:(?:my|your|mi|tu|el meu|el teu) (?:${PICK}|${RESULT})|${PICK})$`),
  /** How the match ended. A bare `Result` may also be a pick, where nothing else is. */
  outcome: new RegExp(`^(?:${REAL}|${REAL} ${RESULT}|${RESULT} ${REAL})$`),
  /** Beside a score it only repeats it, or the result. */
  sign: /^(?:1 ?x ?2|l ?e ?v|sign[eo]?|winner|ganador|guanyador)$/,
  sentAt:
    /^(?:timestamp|marca (?:de temps|de tiempo|temporal|horaria)|submitted(?: at)?|completion time|hora de finali[tz]+acion?)$/,
  /** What a sheet often has beside the picks, and is no player. */
  aside:
    /^(?:p|pts?|puntuacion?|totals?|n|no|num|id|(?:match|game) (?:number|no|id)|(?:n|no|num|numero|id) (?:del? )?parti(?:t|do)|pos|position|posicion?|(?:direccion de )?(?:e ?mail|correo|correu).*|adreca .*|notes?|notas?|comments?|remarks?|observacione?s|venue|location|estadio?)$|\b(?:pts|points?|punts|puntos)\b/,
} as const;

export type PickColumn = keyof typeof HEADERS | Column;

/** What a header cell names. Undefined for anything else, such as a player or a match. */
export function pickColumnOf(header: string): PickColumn | undefined {
  const words = wordsOf(header);
  if (/^[#№]$|^n[.º°]+$/i.test(header)) return "aside";
  const own = Object.entries(HEADERS).find(([, pattern]) => pattern.test(words));
  return (own?.[0] as PickColumn | undefined) ?? columnOf(header);
}

/** What part of a pick a header such as `Pronóstico final` or `Predicted home` may hold. */
export function pickPartOf(header: string): "home" | "away" | "whole" | undefined {
  const words = wordsOf(header);
  if (!new RegExp(`\\b${PICK}\\b`).test(words)) return undefined;
  if (/\b(?:home|local|casa|[1al]$)\b/.test(words)) return "home";
  return /\b(?:away|visitante?|visita|fuera|fora|[2bv]$)\b/.test(words) ? "away" : "whole";
}

function wordsOf(header: string): string {
  return foldName(header.slice(0, 80))
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
}
