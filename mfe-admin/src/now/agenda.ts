import {
  type Instant,
  isUpcoming,
  type Jornada,
  type Match,
  nextLockOf,
  phaseOf,
  type Question,
  takesAnswers,
} from "@quiniela/domain";

const DAY = 24 * 3_600_000;

/** Whether a lock is near enough that those who are missing are worth chasing. */
export function isSoon(at: Instant | undefined, now: number): boolean {
  return at !== undefined && Date.parse(at) - now < 3 * DAY;
}

/** The matches that have no result and have begun or, with no kick-off to tell by, have locked. */
export function awaitedIn(jornada: Jornada, now: number): readonly Match[] {
  return jornada.matches.filter((match) => {
    const phase = phaseOf(jornada, match);
    return phase === "live" || (phase === "locked" && (!match.kickoff || Date.parse(match.kickoff) <= now));
  });
}

/** The closed questions with no result. One on the champion waits for months, so it presses only at first and at last. */
export function undecidedOf(
  questions: readonly Question[],
  jornadas: readonly Jornada[],
  now: number,
): { readonly pressing: readonly Question[]; readonly waiting: readonly Question[] } {
  const isOver = !jornadas.some(isUpcoming);
  const undecided = questions.filter((question) => !question.decided && !takesAnswers(question, now));
  const isPressing = ({ date }: Question) => isOver || now - Date.parse(date) < 7 * DAY;
  return { pressing: undecided.filter(isPressing), waiting: undecided.filter((one) => !isPressing(one)) };
}

export interface Milestone {
  readonly jornada: Jornada;
  readonly kind: "lock" | "kickoff";
  readonly at: Instant;
}

/** The season's next lock, or the next kick-off of a match that is locked already. */
export function nextMilestone(jornadas: readonly Jornada[], now: number): Milestone | undefined {
  const milestones = jornadas.flatMap((jornada) => {
    const locked = jornada.matches.filter((match) => phaseOf(jornada, match) === "locked");
    const dated = (kind: Milestone["kind"], at?: Instant) =>
      at && Date.parse(at) > now ? [{ jornada, kind, at }] : [];
    return [
      ...dated("lock", nextLockOf(jornada)),
      ...locked.flatMap(({ kickoff }) => dated("kickoff", kickoff)),
    ];
  });
  return milestones.sort((a, b) => Date.parse(a.at) - Date.parse(b.at))[0];
}
