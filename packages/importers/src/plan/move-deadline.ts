import { type Instant, isClosedAt, type Jornada, type LockMode, type Match } from "@quiniela/domain";
import { DAY } from "../fixture";
import { mainStartOf, type Timed } from "./early-matches";

type Planned = Timed & Pick<Match, "result" | "isLocked">;

/**
 * The date of a new jornada, from its source's: its first start or, in a pool's own export, what that pool had.
 * By match, one that is brought forward must not take the whole jornada ahead in the season.
 */
export function firstDeadline(date: Instant, matches: readonly Planned[], lock?: LockMode): Instant {
  if (lock !== "match") return date;
  const isFirstStart = matches.some(({ kickoff, day }) => (kickoff ?? day) === date);
  return (
    firstUntimedDay(matches, (day = date) => day) ?? (isFirstStart ? mainStartOf(matches) : undefined) ?? date
  );
}

/**
 * The deadline of a stored jornada once its matches are `matches`. It follows the first kick-off, at the
 * distance that the organiser had left, and is never after one. A closed jornada's stays in the past.
 */
export function moveDeadline(before: Jornada, matches: readonly Planned[], now: number): Instant {
  if (before.lock === "match") return moveByMatch(before, matches);
  const deadline = Date.parse(before.date);
  const wanted = followStart(deadline, before.matches, matches);
  const allowed = isClosedAt(before, now) && wanted > now ? deadline : wanted;
  return new Date(Math.min(allowed, firstKickoff(matches))).toISOString();
}

/** The date locks only the matches with no kick-off. With none left, it just places the jornada in the season. */
function moveByMatch({ date, isClosed, matches: before }: Jornada, after: readonly Planned[]): Instant {
  if (isClosed) return date;
  const untimed = firstUntimedDay(after, (day) =>
    day && !isNear(Date.parse(date), Date.parse(day)) ? day : date,
  );
  const start = mainStartOf(after) ?? date;
  const hasMoved = start !== mainStartOf(before) || before.some(waitsForDate);
  return untimed ?? (hasMoved ? start : date);
}

function firstUntimedDay(
  matches: readonly Planned[],
  deadlineOf: (day?: Instant) => Instant,
): Instant | undefined {
  return matches
    .filter(waitsForDate)
    .map(({ day }) => deadlineOf(day))
    .sort()[0];
}

function waitsForDate({ kickoff, status, result, isLocked }: Planned): boolean {
  return !kickoff && !status && !result && !isLocked;
}

/** A deadline that is already near a day with no times is the organiser's better knowledge. */
function isNear(deadline: number, day: number): boolean {
  return Math.abs(deadline - day) < DAY;
}

function followStart(deadline: number, before: readonly Timed[], after: readonly Timed[]): number {
  const playing = after.filter(({ status }) => !status);
  const kickoff = firstKickoff(playing);
  const day = earliest(playing.map((match) => (match.kickoff ? undefined : match.day)));
  const start = day < kickoff && isNear(deadline, day) ? deadline : Math.min(day, kickoff);

  const isAllDated = playing.length > 0 && playing.every((match) => match.kickoff ?? match.day);
  if (!isAllDated) return Math.min(deadline, start);
  if (day < kickoff || !before.every((match) => match.kickoff ?? match.status)) return start;
  const margin = firstKickoff(before) - deadline;
  return Number.isFinite(margin) ? firstKickoff(after) - margin : start;
}

function firstKickoff(matches: readonly Timed[]): number {
  return earliest(matches.map(({ kickoff }) => kickoff));
}

/** Infinity if there is none. */
function earliest(instants: readonly (Instant | undefined)[]): number {
  return Math.min(...instants.map((instant) => (instant ? Date.parse(instant) : Number.POSITIVE_INFINITY)));
}
