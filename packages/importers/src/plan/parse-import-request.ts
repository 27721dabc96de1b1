import {
  type Instant,
  isObject,
  LIMITS,
  parseInstant,
  parseMatches,
  parseName,
  parseScore,
  Refusal,
} from "@quiniela/domain";
import type { ReadJornada, ReadMatch } from "../reading";
import { parseRound } from "../rounds/parse-round";
import type { Alias, Choices } from "./plan";

/** The body of `POST /api/quiniela/import`. The server makes the plan again from it. */
export interface ImportRequest {
  readonly seasonId: string;
  /** The season's revision and every jornada's, by id, as they were when the preview was made. */
  readonly revisions: Readonly<Record<string, number>>;
  readonly jornadas: readonly ReadJornada[];
  readonly choices: Choices;
}

const MAX_ALIASES = 1000;

/** Checks the shape of a request, and refuses all of it for one bad part. */
export function parseImportRequest(body: unknown): ImportRequest {
  const { seasonId, revisions, jornadas, choices = {} } = objectFrom(body);
  if (typeof seasonId !== "string" || !Array.isArray(jornadas)) throw new Refusal("invalid_body");
  if (jornadas.length > LIMITS.jornadasPerSeason) {
    throw new Refusal("too_many_jornadas", { limit: LIMITS.jornadasPerSeason });
  }
  const {
    aliases = [],
    shortNames = [],
    types = {},
    dates = {},
    scores = {},
    meetings = {},
  } = objectFrom(choices);
  return {
    seasonId,
    revisions: mapValues(revisions, Number),
    jornadas: jornadas.map(parseReadJornada),
    choices: {
      aliases: parseAliases(aliases),
      shortNames: parseAliases(shortNames),
      types: mapValues(types, (type) => parseName(type, "type")),
      dates: mapValues(dates, instantFrom),
      scores: mapValues(scores, (score) => parseScore(score, 1)),
      meetings: mapValues(meetings, (score) => parseScore(score, 1)),
    },
  };
}

function parseReadJornada(value: unknown): ReadJornada {
  const { name, isNamed, type, date, matches } = objectFrom(value);
  const label = parseName(name, "name");
  // `quiniela fixtures --json` prints no `isNamed`, but a matchday that its source numbered always has a type.
  const isGuessed = type === null && parseRound(label).stage === "league";
  return {
    name: label,
    isNamed: typeof isNamed === "boolean" ? isNamed : !isGuessed,
    type: type ? parseName(type, "type") : null,
    date: date ? instantFrom(date) : null,
    matches: parseMatches(matches).map(({ teamA, teamB, kickoff, status }, index): ReadMatch => {
      const { day, result, isDoubtful } = objectFrom((matches as unknown[])[index]);
      return {
        teamA,
        teamB,
        kickoff,
        status,
        day: day ? instantFrom(day) : undefined,
        result: result ? parseScore(result, index + 1) : undefined,
        isDoubtful: isDoubtful === true,
      };
    }),
  };
}

function parseAliases(value: unknown): Alias[] {
  if (!Array.isArray(value) || value.length > MAX_ALIASES) throw new Refusal("invalid_body");
  return value.map(objectFrom).map(({ spelling, name }) => ({
    spelling: parseName(spelling, "spelling"),
    name: parseName(name, "name"),
  }));
}

function instantFrom(value: unknown): Instant {
  const instant = parseInstant(value);
  if (!instant) throw new Refusal("invalid_date", { field: "date" });
  return instant;
}

function objectFrom(value: unknown): Record<string, unknown> {
  if (!isObject(value)) throw new Refusal("invalid_body");
  return value;
}

function mapValues<T>(value: unknown, parse: (value: unknown) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(objectFrom(value)).map(([key, item]) => [key, parse(item)]));
}
