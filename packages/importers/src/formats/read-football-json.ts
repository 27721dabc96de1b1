import { isObject } from "@quiniela/domain";
import type { Score } from "@quiniela/scoring-engine";
import { readCells } from "../cells/read-cells";
import type { Entry, Listing } from "../dates/listing";
import { assertFitsSeason, problemAt, type WrittenScore } from "../fixture";
import { MAX_TEXT_LENGTH, tidy, withoutEmoji } from "../plain-text";
import type { Problem } from "../reading";
import { listOf, objectOf, scoreOf, textOf } from "./json-values";

export function isFootballJson(json: unknown): boolean {
  const { matches, rounds } = objectOf(json);
  const listed = [matches, ...listOf(rounds).map((round) => objectOf(round).matches)].flatMap(listOf);
  return listed.some((match) => "team1" in objectOf(match));
}

/** Reads openfootball's football.json, with its matches in one list or, in older files, in `rounds`. */
export function readFootballJson(json: unknown): Listing {
  const { name, matches, rounds } = objectOf(json);
  const inRounds = listOf(rounds)
    .map(objectOf)
    .flatMap((round) => listOf(round.matches).map((match) => ({ round: round.name, ...objectOf(match) })));
  const listed = [...listOf(matches), ...inRounds];
  assertFitsSeason(listed.length);

  const problems: Problem[] = [];
  const entries = listed.map((match, index) => readMatch(objectOf(match), index + 1, problems));
  return { entries, problems, title: textOf(name) };
}

function readMatch(match: Record<string, unknown>, line: number, problems: Problem[]): Entry {
  const text = (value: unknown) =>
    withoutEmoji(tidy(textOf(isObject(value) ? value.name : value).slice(0, MAX_TEXT_LENGTH)));
  const written = isObject(match.score) ? match.score : olderScore(match);
  const score = readScore(written);
  if (!score && (written.et ?? written.ft)) {
    problems.push(problemAt(line, "unreadable_score", JSON.stringify(written)));
  }
  const cells = {
    round: text(match.round) || text(match.group),
    date: text(match.date),
    time: text(match.time) && `${text(match.time)} ${text(match.timezone)}`.trim(),
    teamA: text(match.team1),
    teamB: text(match.team2),
    status: text(match.status),
    result: score && `${score.final.teamA}-${score.final.teamB}`,
  };
  // The status decides whether the score is a result. A cell has no room for its periods.
  const entry = readCells(cells, line, problems);
  return entry.score ? { ...entry, score } : entry;
}

/** Older files have a bare pair, or a key for each side and period: `score1`, `score2i`, `score1et`. */
function olderScore(match: Record<string, unknown>): Record<string, unknown> {
  const [ft, ht, et] = ["", "i", "et"].map((period) => {
    const pair = [match[`score1${period}`], match[`score2${period}`]];
    return pair.some((goals) => goals !== undefined && goals !== null) ? pair : undefined;
  });
  return { ft: match.score ?? ft, ht, et };
}

function readScore({ ht, ft, et }: Record<string, unknown>): WrittenScore | undefined {
  const final = pairOf(et ?? ft);
  return final && { final, halfTime: pairOf(ht), ...(et ? { hasExtraTime: true, at90: pairOf(ft) } : {}) };
}

function pairOf(value: unknown): Score | undefined {
  const [home, away] = listOf(value);
  return scoreOf(home, away);
}
