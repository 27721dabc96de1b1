import { foldName } from "@quiniela/scoring-engine";

const TEAM = "(?:team|equipo?|country|pais|seleccion?|side)";
const HOME = `(?:home|hosts?|local|locals|locales|casa|anfitrion|amfitrio|${TEAM} ?[1a])`;
const AWAY = `(?:away|guests?|visita|visitante?s?|visitors?|visiting|fuera|fora|${TEAM} ?[2b])`;
const GOALS = "(?:goals?|gols?|goles|score|result|resultado|resultat|marcador)";
const REAL = "(?:final|ft|actual|real|of+icial)";

/** Each is tried on a header without case, accents, punctuation, brackets or filler words. */
const HEADERS = {
  goalsA: `(?:${REAL} )?(?:${HOME} ?${GOALS}|${GOALS} ?${HOME}|${GOALS} ?[1al])(?: ${REAL})?|fthg|hg|gl`,
  goalsB: `(?:${REAL} )?(?:${AWAY} ?${GOALS}|${GOALS} ?${AWAY}|${GOALS} ?[2bv])(?: ${REAL})?|ftag|ag|gv`,
  teamA: `(?:name |nombre |nom )?${HOME}(?: name| side)?`,
  teamB: `(?:name |nombre |nom )?${AWAY}(?: name| side)?`,
  match: "match(?:es)?|fixtures?|game|partidos?|partits?|encuentros?|matchup",
  result: `(?:${REAL} )?(?:result|score|resultado|resultat|marcador)(?: ${REAL})?|res|ft|full ?time`,
  date: "(?:match |start )?(?:date|fecha|data)(?: ?(?:time|hora|partido|partit))?|dia hora",
  day: "day|dia",
  time: "(?:start |local |match )?time|hora(?: local| inicio?| partido| partit)?|horario?|kick ?off(?: time| at)?|ko|start|inicio?",
  round:
    "(?:(?:no?|num|numero) )?(?:round|match ?day|(?:game|match)? ?week|wk|gw|jornada|jor|jorn|jda|ronda|semana|setmana|j)(?: ?(?:number|no|name))?",
  stage: "stage|phase|fase|type|tipo|tipus|eliminatoria",
  group: "group|grupo?",
  competition: "competition|tournament|torneo|torneig|competicion?|campeonato|campionat",
  status: "status|estado|estat",
} as const;

/** What a column of fixtures may hold. */
export type Column = keyof typeof HEADERS;

/** A row's cells by what they hold. */
export type Cells = Readonly<Partial<Record<Column, string>>>;

const PATTERNS = Object.entries(HEADERS).map(
  ([column, words]) => [column, new RegExp(`^(?:${words})$`)] as const,
);
const FILLERS = /\b(?:(?:team|equipo?)(?! ?[12ab]\b)|club|del?|of|and|y|i|utc|gmt|ces?t)\b/g;

/** What a header says by itself, whatever is under it. */
export function columnOf(header: string): Column | undefined {
  const words = foldName(
    header
      .slice(0, 80)
      .normalize("NFKC")
      .replace(/([a-z])([A-Z])/g, "$1 $2"),
  )
    .replace(/[([].*[)\]]|[^a-z0-9]/g, " ")
    .replace(/(home|away)team/, "$1")
    .replace(FILLERS, " ")
    .replace(/ +/g, " ")
    .trim()
    .replace(/(date)utc/, "$1");
  return PATTERNS.find(([, pattern]) => pattern.test(words))?.[0] as Column | undefined;
}
