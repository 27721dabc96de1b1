import { isLocked, type Jornada, rescoredMatches, teamsIn } from "@quiniela/domain";

const hasEveryResult = ({ matches }: Jornada) => matches.every(({ result }) => result);

/** Whether a change may be shown only together with what a sync brings, so that nothing moves twice. */
export function mustWaitForSync(before: Jornada | undefined, after: Jornada, knownTeams: object): boolean {
  // A team that is new to the season comes with its short name and colours.
  const hasNewTeam = teamsIn([after]).some((name) => !Object.hasOwn(knownTeams, name));
  // The member's own picks must turn round in the same moment as the teams.
  const hasTurned = after.matches.some(({ id, isTurned }) =>
    before?.matches.some((was) => was.id === id && was.isTurned !== isTurned),
  );
  return hasNewTeam || hasTurned;
}

/** Whether a change that can be shown at once still leaves something that only a sync tells. */
export function needsSync(before: Jornada, after: Jornada): boolean {
  // A sync leaves out the picks of a jornada that has every result, and their marks once it has closed.
  const isUnfinished = hasEveryResult(before) && !hasEveryResult(after);
  const wasLocked = (id: string) =>
    before.matches.some((match) => match.id === id && isLocked(before, match));
  const isReopened = after.matches.some((match) => !isLocked(after, match) && wasLocked(match.id));
  // Only a sync says whether this member's points have moved.
  const isRescored = rescoredMatches(before, after).length > 0;
  return isUnfinished || isReopened || isRescored;
}
