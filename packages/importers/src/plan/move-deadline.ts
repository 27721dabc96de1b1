import { type Instant, isClosedAt, type Jornada } from "@quiniela/domain";
import { DAY } from "../fixture";
import type { ReadMatch } from "../reading";

type Timed = Pick<ReadMatch, "kickoff" | "day" | "status">;

/**
 * The deadline of a stored jornada once its matches are `matches`. It follows the first kick-off, at the
 * distance that the organiser had left, and is never after one. A closed jornada's stays in the past.
 */
export function moveDeadline(before: Jornada, matches: readonly Timed[], now: number): Instant {
  const deadline = Date.parse(before.date);
  const wanted = followStart(deadline, before.matches, matches);
  const allowed = isClosedAt(before, now) && wanted > now ? deadline : wanted;
  return new Date(Math.min(allowed, firstKickoff(matches))).toISOString();
}

function followStart(deadline: number, before: readonly Timed[], after: readonly Timed[]): number {
  const playing = after.filter(({ status }) => !status);
  const kickoff = firstKickoff(playing);
  const day = earliest(playing.map((match) => (match.kickoff ? undefined : match.day)));
  // A deadline that is already near a day with no times is the organiser's better knowledge.
  const start = day < kickoff && Math.abs(deadline - day) < DAY ? deadline : Math.min(day, kickoff);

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
