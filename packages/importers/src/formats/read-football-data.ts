import { type MatchStatus, parseInstant } from "@quiniela/domain";
import type { Score } from "@quiniela/scoring-engine";
import { assertFitsSeason, type Fixture, problemAt, type WrittenScore } from "../fixture";
import type { Problem, Reading, ReadSettings } from "../reading";
import { arrangeFixtures } from "../rounds/arrange-fixtures";
import { readScore } from "./football-data-score";
import { listOf, objectOf, textOf } from "./json-values";

const STATUSES = new Map<string, MatchStatus>([
  ["POSTPONED", "postponed"],
  ["SUSPENDED", "postponed"],
  ["CANCELLED", "void"],
]);

const IN_PLAY = /^(?:LIVE|IN_PLAY|PAUSED|EXTRA_TIME|PENALTY_SHOOTOUT)$/;
const NOT_IN_PLAY = /^(?:SCHEDULED|TIMED|FINISHED|AWARDED)$/;

export function isFootballData(json: unknown): boolean {
  return listOf(objectOf(json).matches).some((match) => "homeTeam" in objectOf(match));
}

/** Reads the parsed reply of football-data.org's `/v4/competitions/{code}/matches`, or throws an `ImportError`. */
export function readFootballData(json: unknown, settings: ReadSettings): Reading {
  const matches = listOf(objectOf(json).matches);
  assertFitsSeason(matches.length);
  const problems: Problem[] = [];
  const fixtures = matches.map((match, index) => readMatch(objectOf(match), index + 1, problems, settings));
  return { ...arrangeFixtures(fixtures, problems, settings), questions: [], counts: "matches" };
}

function readMatch(
  match: Record<string, unknown>,
  line: number,
  problems: Problem[],
  { minutes }: ReadSettings,
): Fixture {
  const state = textOf(match.status).normalize("NFKC").toUpperCase().replace(/\.$/, "");
  if (!IN_PLAY.test(state) && !NOT_IN_PLAY.test(state) && !STATUSES.has(state))
    problems.push(problemAt(line, "unknown_status", textOf(match.status)));
  const start = parseInstant(textOf(match.utcDate).replace(/([+-]\d\d)(\d\d)$/, "$1:$2"));
  if (!start) problems.push(problemAt(line, "unreadable_date", textOf(match.utcDate)));
  // Midnight stands for "no time yet", unless the match is timed: a World Cup does play at that hour.
  const isUntimed = (state === "SCHEDULED" || STATUSES.has(state)) && start?.includes("T00:00:00");

  const [teamA, teamB] = [teamOf(match.homeTeam), teamOf(match.awayTeam)];
  // `fullTime` is also the score of a match in play.
  const isOver = state === "FINISHED" || state === "AWARDED";
  const score = isOver ? readResult(objectOf(match.score), state) : undefined;
  if (isOver && !score) problems.push(problemAt(line, "unreadable_score", `${teamA} - ${teamB}`));

  const matchday = textOf(match.matchday);
  return {
    line,
    round: [textOf(match.stage).replace(/_/g, " "), matchday && `Matchday ${matchday}`]
      .filter(Boolean)
      .join(", "),
    teamA,
    teamB,
    [isUntimed ? "day" : "kickoff"]: start,
    score,
    live: IN_PLAY.test(state) ? readLiveScore(objectOf(match.score), state, minutes) : undefined,
    status: STATUSES.get(state),
  };
}

function teamOf(team: unknown): string {
  const { name } = objectOf(team);
  return name === null ? "N.N." : textOf(name);
}

/** An awarded score was never played, so no extra time can hide in it. */
function readResult(score: Record<string, unknown>, state: string): WrittenScore | undefined {
  const written = readScore(score);
  return written && state === "AWARDED" ? { ...written, at90: written.at90 ?? written.final } : written;
}

/** Extra time can show in the status before it does in `duration`, and `regularTime` can come later still. */
function readLiveScore(score: Record<string, unknown>, state: string, minutes: number): Score | undefined {
  const isPast90 = state === "EXTRA_TIME" || state === "PENALTY_SHOOTOUT";
  const written = readScore(isPast90 ? { ...score, duration: state } : score);
  return minutes === 90 && written?.hasExtraTime ? written.at90 : written?.final;
}
