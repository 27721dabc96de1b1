import { isObject, LIMITS, Refusal, STAGES, type Stage } from "@quiniela/domain";
import {
  type Competition,
  type CompetitionId,
  type Edition,
  findCompetition,
  findEdition,
} from "./competitions";

/** Names an edition of the list. */
export interface Listed {
  readonly id: CompetitionId;
  readonly year: number;
}

/** The rounds that a pool does not play, of which no import or sync creates a jornada. */
export interface SkippedRounds {
  readonly stages: readonly Stage[];
  /** How many of the opening matchdays. */
  readonly matchdays: number;
}

/** What a season predicts: the body of `PATCH /api/quiniela/competition`, and part of the reply of `GET import`. */
export interface CompetitionChoice {
  /** Missing unless it is one of the list. */
  readonly competition?: Listed;
  readonly skipped?: SkippedRounds;
}

/** The reply of `GET /api/quiniela/competition/file`. */
export interface CompetitionFile {
  readonly path: string;
  readonly text: string;
}

export function resolveListed(listed: unknown): { competition: Competition; edition: Edition } {
  const { id, year } = isObject(listed) ? listed : { id: undefined, year: undefined };
  const competition = findCompetition(id);
  const edition = competition && findEdition(competition, year);
  if (!competition || !edition) throw new Refusal("competition_unknown");
  return { competition, edition };
}

export function parseCompetitionChoice({ competition, skipped }: Record<string, unknown>): CompetitionChoice {
  return {
    competition: competition ? parseListed(competition) : undefined,
    skipped: skipped ? parseSkipped(skipped) : undefined,
  };
}

function parseListed(value: unknown): Listed {
  const { competition, edition } = resolveListed(value);
  return { id: competition.id, year: edition.year };
}

function parseSkipped(value: unknown): SkippedRounds {
  const refusal = new Refusal("invalid_body", { field: "skipped" });
  if (!isObject(value)) throw refusal;
  const { stages = [], matchdays = 0 } = value;
  if (!Array.isArray(stages) || !stages.every((stage) => STAGES.includes(stage))) throw refusal;
  const isCount = typeof matchdays === "number" && Number.isInteger(matchdays) && matchdays >= 0;
  if (!isCount || matchdays > LIMITS.jornadasPerSeason) throw refusal;
  return { stages: STAGES.filter((stage) => stages.includes(stage)), matchdays };
}
