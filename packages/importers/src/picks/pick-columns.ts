import { foldName } from "@quiniela/scoring-engine";
import { type Column, columnOf } from "../cells/columns";
import { parseMatchLine } from "../cells/parse-match-line";
import { MAX_TEXT_LENGTH, tidy } from "../formats/listing";
import type { WrittenMatch } from "./picks-reading";

/** Each is tried on a header without case, accents or punctuation. */
const HEADERS = {
  firstName: /^first ?name$/,
  lastName: /^(?:last ?name|surname|cognoms?|apellidos?)$/,
  name: /^(?:(?:your |full |player )?name|(?:el teu |tu )?(?:nom|nombre)(?: i cognoms| y apellidos| complet| completo)?|player|member|participante?|jugadora?|membre|miembro|who|qui|quien)$/,
  pick: /^(?:pick|prediction|guess|tip|pronostico?|prediccion?|apuesta|aposta|porra)s?$/,
  /** What a sheet often has beside the picks, and is no player. */
  aside:
    /^(?:p|pts?|points?|punts|puntos|totals?|n|no|num|id|pos|position|posicion?|timestamp|marca (?:de temps|temporal)|(?:direccion de )?(?:e ?mail|correo|correu).*|notes?|notas?|comments?|remarks?|observacione?s|venue|location|estadio?|resultado real|resultat real|real|1x2|signe|signo)$|\b(?:pts|points|punts|puntos)\b/,
} as const;

export type PickColumn = keyof typeof HEADERS | Column;

/** What a header cell names. Undefined for anything else, such as a player or a match. */
export function pickColumnOf(header: string): PickColumn | undefined {
  const words = foldName(header.slice(0, 80))
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
  if (/^[#№]$|^n[.º°]+$/i.test(header)) return "aside";
  const own = Object.entries(HEADERS).find(([, pattern]) => pattern.test(words));
  return (own?.[0] as PickColumn | undefined) ?? columnOf(header);
}

/** The teams in a text such as `Barça - Inter`. */
export function teamsIn(text: string): Pick<WrittenMatch, "teamA" | "teamB"> | undefined {
  const match = parseMatchLine(tidy(text.slice(0, MAX_TEXT_LENGTH)));
  return match && { teamA: match.teamA, teamB: match.teamB };
}
