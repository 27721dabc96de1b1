import { foldName } from "@quiniela/scoring-engine";

export type Knockout = "playoffs" | "last32" | "last16" | "quarters" | "semis" | "third" | "final";

export interface Round {
  /** `group` is a league whose file lists each group apart. `other` is known only by its label. */
  readonly stage: "league" | "group" | Knockout | "other";
  /** The matchday in a league, the leg in a knockout. */
  readonly number?: number;
}

const FIRST_LEG = "(?:1st|first) leg|(?:leg|game|match ?day) 1|ida|anada";
const SECOND_LEG = "(?:2nd|second) leg|(?:leg|game|match ?day) 2|vuelta|tornada";
const LEGS = [FIRST_LEG, SECOND_LEG].map((words, index) => new RegExp(`\\b(?:${words})\\b|, ${index + 1}$`));
const BOTH_LEGS = new RegExp(`(?:${FIRST_LEG}) ?(?:y|i|and|[/&,])? ?(?:${SECOND_LEG})`);
const LEADING_LEG = /^((?:1st|2nd|first|second) leg|leg [12]|ida|vuelta|anada|tornada)(?:$|: ?| (?:- )?)/i;
const OF_FINAL = " (?:de )?finals?";

/** In the order to try them: most of the labels contain "final" too. SF Lotte is a club. */
const KNOCKOUTS: readonly (readonly [Knockout, string])[] = [
  [
    "third",
    "(?:match for )?(?:third|3rd) place|(?:third|bronze)$|(?:tercer|3e?r)(?: (?:y|i) (?:cuarto|quart|4\\S*))? (?:puesto|lugar|lloc)|(?:bronze|consolation) final|final de consolacion?",
  ],
  ["last32", `(?:round ?of|ronda de|last) ?32|ro?32|1/16${OF_FINAL}|dieciseisavos|16a?vos|setzens`],
  ["last16", `(?:round ?of|ronda de|last) ?16|ro?16|1/8${OF_FINAL}|octavos|8a?vos|vuitens`],
  [
    "quarters",
    `quarter ?finals?|quarters?|(?:round ?of|ronda de|last) ?8|qf[1-4]?|1/4${OF_FINAL}|[cq]uartos|4tos|quarts`,
  ],
  [
    "semis",
    `semi ?final(?:s|es)?|semis?|(?:round ?of|ronda de|last) ?4|sf[12]|sf(?! (?!${FIRST_LEG}|${SECOND_LEG})[a-z])|1/2${OF_FINAL}`,
  ],
  ["playoffs", "(?:knockout (?:round |phase )?)?play ?offs?|repesca"],
  ["final", String.raw`(?:gran )?(?<!\b(?:de|fase|1/\d+) )final(?! (?:stage|phase|four))`],
];
const KNOCKOUT = KNOCKOUTS.map(([, words]) => words).join("|");
const KNOCKOUT_PATTERNS = KNOCKOUTS.map(
  ([stage, words]) => [stage, new RegExp(`\\b(?:${words})\\b`)] as const,
);

const MATCHDAY =
  "(?:match ?day|(?:game|match)? ?week|round|jornada|ronda|fecha|semana|setmana|spieltag|md|gw|jor|j)";
const STAGE = "(?:league|regular|group) (?:stage|phase|season|[a-l])|fase (?:de )?(?:ll?iga|grupo?s)";
const NUMBERED = `${MATCHDAY} ?(\\d{1,3})\\b|(\\d{1,3})(?:st|nd|rd|th|[aªº])? ${MATCHDAY}\\b|(?:${STAGE}) (\\d{1,3})$`;
const LEAGUE = "(?:league|regular)(?: (?:stage|phase|season))?|(?:fase (?:de )?)?ll?iga";
const GROUP = "(?:group|gruppe|grupo?)(?: (?:[a-l]|stage|phase))?|(?:fase (?:de )?)?grupo?s|groups";

const QUALIFYING = /qualif|prelim|previa|clasificat|classificat/;
const IS_CUP = /\b(?:knock ?out|ko|eliminatorias?|eliminatories)\b/;
const IS_NUMBERED = new RegExp(`\\b(?:${NUMBERED})|(?:^|, )(\\d{1,3})(?:[ ,]0)?$`);
const IS_LEAGUE = new RegExp(`\\b(?:${LEAGUE})\\b`);
const IS_GROUP = new RegExp(`\\b(?:${GROUP})\\b`);
const IS_LABEL = new RegExp(
  `^(?:(?:${LEAGUE}|${GROUP})(?:$|,| \\|)|(?:(?:${LEAGUE}) )?(?:${NUMBERED})|(?:(?:finals|final \\w+|fase final), )?(?:${KNOCKOUT})\\b)`,
);
const ROUND_WORDS = new RegExp(
  `\\b(?:${[FIRST_LEG, SECOND_LEG, KNOCKOUT, NUMBERED, LEAGUE, GROUP, "de final|finals"].join("|")})\\b`,
  "g",
);
const MAX_LABEL_WORDS = 10;

/** Reads a round's label in any source's spelling, or a jornada's name in any of the pool's languages. */
export function parseRound(label: string): Round {
  // Anywhere but in a round's place, a bare 1/8 is a date.
  const text = wordsOf(label).replace(/^1\/(?:2|4|8|16)(?![\d/])/, "$& final");
  if (QUALIFYING.test(text)) return { stage: "other" };
  const [stage] = KNOCKOUT_PATTERNS.find(([, pattern]) => pattern.test(text)) ?? [];
  if (stage) {
    const number = legIn(text);
    return number > 0 && stage !== "final" ? { stage, number } : { stage };
  }

  const isLeague = IS_LEAGUE.test(text) || IS_GROUP.test(text);
  const numbered = IS_NUMBERED.exec(text);
  if (!numbered) return { stage: IS_GROUP.test(text) ? "group" : isLeague ? "league" : "other" };
  if (!isLeague && IS_CUP.test(text)) return { stage: "other" };
  // "Apertura, Matchday 1" and "Clausura, Matchday 1" are two jornadas.
  if (!isLeague && /^[^\d]+,/.test(text)) return { stage: "other" };
  return { stage: "league", number: Number(numbered.slice(1).find(Boolean)) };
}

/** The leg that a label names, or 0 if it names neither or both. */
export function legIn(label: string): number {
  const text = wordsOf(label).replace(BOTH_LEGS, "");
  return LEGS.map((leg) => leg.test(text)).lastIndexOf(true) + 1;
}

/** Whether a text that nothing marks as a round starts like one, and so is no team. */
export function isRoundLabel(text: string): boolean {
  return IS_LABEL.test(wordsOf(text));
}

/** Takes a round's label off the start of a line whose spaces are single. */
export function takeRound(line: string): readonly [label: string | undefined, rest: string] {
  const words = line.split(" ");
  const startsWithRound = isRoundLabel(line);
  for (let count = Math.min(words.length, MAX_LABEL_WORDS); count > 0; count--) {
    // Liga de Quito is a club.
    if (words[count - 1] === "Liga" && words[count] === "de") continue;
    const label = words.slice(0, count).join(" ");
    const isWhole = label.endsWith(":")
      ? isRoundLabel(label)
      : startsWithRound && /^[ ,]*$/.test(wordsOf(label).replace(ROUND_WORDS, ""));
    if (isWhole) return [label.replace(/[ ,:–—-]+$/, ""), words.slice(count).join(" ")];
  }
  return startsWithRound ? [line, ""] : [undefined, line];
}

/** Takes a leg, such as `Vuelta:`, off the start of a line. */
export function takeLeg(line: string): readonly [leg: string | undefined, rest: string] {
  const [written = "", leg] = LEADING_LEG.exec(line) ?? [];
  return [leg, line.slice(written.length)];
}

function wordsOf(label: string): string {
  return foldName(label.slice(0, 200))
    .replace(/[\s_.:()–—-]+/g, " ")
    .trim();
}
