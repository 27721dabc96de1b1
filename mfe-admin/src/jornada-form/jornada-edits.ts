import {
  changesSides,
  type Jornada,
  type JornadaDraft,
  type Match,
  type Payable,
  parseJornada,
} from "@quiniela/domain";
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

/** The stored matches of which some changes put a team on the other side. */
export function changingSides(stored: Jornada, { matches = [] }: Partial<JornadaDraft>): Match[] {
  return stored.matches.filter((was) =>
    matches.some((match) => match.id === was.id && changesSides(was, match)),
  );
}

/** What a jornada's points would follow from after some changes. */
export function payableAfter(
  stored: Jornada,
  { type = stored.type, matches }: Partial<JornadaDraft>,
): Payable {
  const kept = stored.matches.flatMap((was) => {
    const match = matches ? matches.find(({ id }) => id === was.id) : was;
    return match ? { ...was, status: match.status } : [];
  });
  return { type, matches: kept };
}

function differences<T extends object>(before: T, after: T): Partial<T> {
  const changed = Object.entries(after).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(before[field as keyof T]),
  );
  return Object.fromEntries(changed) as Partial<T>;
}
