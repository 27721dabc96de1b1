import { type Moment, parseMoment } from "../dates/take-moment";
import { isFinished, type Outcome, parseOutcome, statusIn } from "./parse-outcome";

export interface MatchLine extends Outcome {
  readonly teamA: string;
  readonly teamB: string;
  readonly moment?: Moment;
}

/** In order of trust, since a name may hold a dash too. That of `2-1` is a score's. */
const SEPARATORS = [/ (?:vs?\.?|versus|contra) /i, / [-–—−] /, / x /, /(?<! \d)[-–—]|[-–—](?!\d)/];
/** What follows an `@`, unless it ends in a score or a time. */
const GROUND = / @ (?!.*\d ?[-–:] ?\d\d?$).*/;
const MAX_TAIL_WORDS = 12;

/** Reads `Home - Away 3-3`, `Home v Away`, `Home 3-3 Away` or `Home 3 - Away 3`. Its spaces must be single. */
export function parseMatchLine(line: string): MatchLine | undefined {
  const words = line.replace(GROUND, "").replace(/[,;]$/, "").split(" ");
  const between = (from: number, to?: number) => words.slice(from, to).join(" ");

  for (let cut = Math.max(1, words.length - MAX_TAIL_WORDS); cut < words.length; cut++) {
    const outcome = playedOutcome(between(cut));
    const moment = outcome ? undefined : parseMoment(between(cut));
    const head = (outcome ?? moment) && parseHead(between(0, cut).replace(/ ?[,;:–-]$/, ""), outcome);
    if (head) return { ...head, ...(moment && { moment }) };
  }
  return parseHead(between(0));
}

/** Whether a text can be one team's name, and is no list, no season, and not what is left of a score or of two names. */
export function isTeamName(text: string): boolean {
  return (
    /\p{L}|^\?+$/u.test(text) &&
    !/\d ?[-–:](?: ?[\dx?]|$)| (?:[-–—]|vs?\.?)(?: |$)|^[-–—] |\(\d\d?\)|\d['’]|\d\/\d|\dh\b| @|,.*,/.test(
      text,
    )
  );
}

function parseHead(text: string, outcome?: Outcome): MatchLine | undefined {
  const match = outcome?.score ? splitTeams(text) : (splitAtScore(text) ?? splitTeams(text));
  // The score of a match that was abandoned is no result.
  return match && outcome ? { teamA: match.teamA, teamB: match.teamB, ...outcome } : match;
}

function splitAtScore(text: string): MatchLine | undefined {
  const words = text.split(" ");
  for (let from = 1; from < words.length; from++) {
    if (!/^(?:\d|p-p$)/i.test(words[from] ?? "")) continue;
    for (let to = Math.min(from + MAX_TAIL_WORDS, words.length - 1); to > from; to--) {
      const written = words.slice(from, to).join(" ");
      // The "1." of 1. FC Köln is no goal.
      const outcome = /\d\.$/.test(written) ? undefined : playedOutcome(written);
      const away = outcome && readAway(words.slice(to), written);
      const teams = away && teamsOf(words.slice(0, from).join(" "), away.name);
      if (teams) return { ...teams, ...(away.outcome ?? outcome) };
    }
  }
  const [, teamA, goalsA, teamB, goalsB] = /^(.+?) (\d)(?:,| -)? (.+) (\d)$/.exec(text) ?? [];
  const teams = teamsOf(teamA, teamB);
  return teams && { ...teams, ...parseOutcome(`${goalsA}-${goalsB}`) };
}

/** Reads what follows a score: a team, and perhaps a remark such as `(aet)`. Undefined if the match is still on. */
function readAway(words: readonly string[], score: string): { name: string; outcome?: Outcome } | undefined {
  const name = words.join(" ");
  // Athletico PR and Proleter NS are clubs.
  if (/ \(?(?:PR|NS)\)?$/.test(name)) return { name };
  for (let cut = Math.max(1, words.length - MAX_TAIL_WORDS); cut < words.length; cut++) {
    const outcome = playedOutcome(`${score} ${words.slice(cut).join(" ")}`);
    if (outcome) return { name: words.slice(0, cut).join(" "), outcome };
  }
  return isFinished(words.slice(1).join(" ")) === false ? undefined : { name };
}

function splitTeams(text: string): MatchLine | undefined {
  const sides = SEPARATORS.map((separator) => text.split(separator)).find(({ length }) => length > 1);
  return sides?.length === 2 ? teamsOf(...sides) : undefined;
}

function teamsOf(teamA = "", teamB = ""): MatchLine | undefined {
  return isTeamName(teamA) && isTeamName(teamB) && !statusIn(teamB) ? { teamA, teamB } : undefined;
}

function playedOutcome(text: string): Outcome | undefined {
  const outcome = parseOutcome(text);
  return outcome?.score || outcome?.status ? outcome : undefined;
}
