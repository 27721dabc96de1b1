import { type Jornada, type JornadaDraft, type Match, parseJornada } from "@quiniela/domain";
import { foldName } from "@quiniela/scoring-engine";
import { type TypedJornada, typedJornadaFrom, typedMatchFrom } from "./typed-jornada";

/** The fields in which a draft differs from the jornada that it began as. */
export function changedFields(base: Jornada, draft: JornadaDraft): Partial<JornadaDraft> {
  return differences(parseJornada(base, [base.type], base.lock), draft);
}

/** Whether two versions differ in nothing that the form holds. A lock or a goal also raises the revision. */
export function isSameDraft(a: Jornada, b: Jornada): boolean {
  return Object.keys(differences(typedJornadaFrom(a), typedJornadaFrom(b))).length === 0;
}

/**
 * Carries what was typed over `base` onto the `latest` version. Where both changed one field the typing wins,
 * and a match that either removed stays removed.
 */
export function rebaseEdits(typed: TypedJornada, base: Jornada, latest: Jornada): TypedJornada {
  const [before, theirs] = [typedJornadaFrom(base), typedJornadaFrom(latest)];
  const matches = theirs.matches.flatMap((match) => {
    const original = before.matches.find(({ id }) => id === match.id);
    if (!original) return [match];
    const mine = typed.matches.find(({ id }) => id === match.id);
    return mine ? [{ ...match, ...differences(original, mine) }] : [];
  });
  const added = typed.matches.filter(({ id }) => id === undefined);
  return { ...theirs, ...differences(before, typed), matches: [...matches, ...added] };
}

/** Puts a removed match back in its old place. */
export function restoreMatch(typed: TypedJornada, base: Jornada, matchId: string): TypedJornada {
  const stored = base.matches.flatMap(
    (match) =>
      typed.matches.find(({ id }) => id === match.id) ?? (match.id === matchId ? typedMatchFrom(match) : []),
  );
  return { ...typed, matches: [...stored, ...typed.matches.filter(({ id }) => id === undefined)] };
}

/** The stored matches of which a team has been typed on the other side. */
export function changingSides(typed: TypedJornada, base: Jornada): Match[] {
  const isSame = (a: string, b: string) => foldName(a.trim()) === foldName(b);
  return base.matches.filter(({ id, teamA, teamB }) =>
    typed.matches.some(
      (match) => match.id === id && (isSame(match.teamA, teamB) || isSame(match.teamB, teamA)),
    ),
  );
}

function differences<T extends object>(before: T, after: T): Partial<T> {
  const changed = Object.entries(after).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(before[field as keyof T]),
  );
  return Object.fromEntries(changed) as Partial<T>;
}
