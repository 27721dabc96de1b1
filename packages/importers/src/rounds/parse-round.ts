import { foldName } from "@quiniela/scoring-engine";

export type Knockout = "playoffs" | "last32" | "last16" | "quarters" | "semis" | "third" | "final";

export interface Round {
  /** `group` is a league whose file lists each group apart. `other` is known only by its label. */
  readonly stage: "league" | "group" | Knockout | "other";
  /** The matchday in a league, the leg in a knockout. */
  readonly number?: number;
}

/** In the order to try them: most of the labels contain "final" too. */
const KNOCKOUTS: readonly (readonly [Knockout, string])[] = [
  ["third", "(?:match for )?(?:third|3rd) place|tercer (?:puesto|lugar|lloc)"],
  ["last32", "(?:round of|last) 32|r32|1/16|dieciseisavos|setzens"],
  ["last16", "(?:round of|last) 16|r16|1/8|octavos|vuitens"],
  ["quarters", "quarter ?finals?|qf|1/4|[cq]uartos|quarts"],
  ["semis", "semi ?final(?:s|es)?|semis|sf|1/2"],
  ["playoffs", "(?:knockout (?:round |phase )?)?play ?offs?|repesca"],
  ["final", "(?:gran )?final"],
];
const KNOCKOUT_PATTERNS = KNOCKOUTS.map(
  ([stage, words]) => [stage, new RegExp(`\\b(?:${words})\\b`)] as const,
);

const MATCHDAY =
  "(?:match ?day|(?:game|match)? ?week|round|jornada|ronda|fecha|semana|setmana|spieltag|md|j)";
const NUMBERED = `${MATCHDAY} ?(\\d{1,3})\\b|(\\d{1,3})(?:st|nd|rd|th|[aªº])? ${MATCHDAY}\\b`;
const LEAGUE = "(?:league|regular)(?: (?:stage|phase|season))?|(?:fase (?:de )?)?ll?iga";
const GROUP = "(?:group|gruppe|grupo?)(?: (?:[a-l]|stage|phase))?|fase de grupo?s";
const FIRST_LEG = /\b(?:(?:1st|first) leg|(?:leg|game|match ?day) 1|ida|anada)\b|, 1$/;
const SECOND_LEG = /\b(?:(?:2nd|second) leg|(?:leg|game|match ?day) 2|vuelta|tornada)\b|, 2$/;

const QUALIFYING = /qualif|prelim|previa|clasificat|classificat/;
const IS_NUMBERED = new RegExp(`\\b(?:${NUMBERED})|(?:^|, )(\\d{1,3})(?:[ ,]0)?$`);
const IS_LEAGUE = new RegExp(`\\b(?:${LEAGUE})\\b`);
const IS_GROUP = new RegExp(`\\b(?:${GROUP})\\b`);
const IS_LABEL = new RegExp(
  `^(?:(?:${LEAGUE}|${GROUP})(?:$|,| \\|)|(?:(?:${LEAGUE}) )?(?:${NUMBERED})|(?:finals, )?(?:${KNOCKOUTS.map(([, words]) => words).join("|")})\\b)`,
);

/** Reads a round's label in any source's spelling, or a jornada's name in any of the pool's languages. */
export function parseRound(label: string): Round {
  const text = wordsOf(label);
  if (QUALIFYING.test(text)) return { stage: "other" };
  const [stage] = KNOCKOUT_PATTERNS.find(([, pattern]) => pattern.test(text)) ?? [];
  if (stage) {
    const number = [FIRST_LEG, SECOND_LEG].findIndex((leg) => leg.test(text)) + 1;
    return number > 0 && stage !== "final" ? { stage, number } : { stage };
  }

  const isLeague = IS_LEAGUE.test(text) || IS_GROUP.test(text);
  const numbered = IS_NUMBERED.exec(text);
  if (!numbered) return { stage: IS_GROUP.test(text) ? "group" : isLeague ? "league" : "other" };
  // "Apertura, Matchday 1" and "Clausura, Matchday 1" are two jornadas.
  if (!isLeague && /^[^\d]+,/.test(text)) return { stage: "other" };
  return { stage: "league", number: Number(numbered[1] ?? numbered[2] ?? numbered[3]) };
}

/** Whether a text that nothing marks as a round starts like one, and so is no team. */
export function isRoundLabel(text: string): boolean {
  return IS_LABEL.test(wordsOf(text));
}

function wordsOf(label: string): string {
  return foldName(label.slice(0, 200))
    .replace(/[\s_.:()–—-]+/g, " ")
    .trim();
}
