import type { Jornada } from "@quiniela/domain";
import { blankMatch, type TypedJornada } from "./typed-jornada";
import { timeFromInstant } from "./typed-time";

const EVENING_KICKOFF_HOUR = 21;

interface SeasonSoFar {
  /** In date order. */
  readonly jornadas: readonly Jornada[];
  readonly types: readonly string[];
  readonly now: number;
}

/** A likely next jornada: the last one's type, weekday and hour, and the next free number. */
export function suggestJornada(
  { jornadas, types, now }: SeasonSoFar,
  numberedName: (number: number) => string,
): TypedJornada {
  const last = jornadas.at(-1);
  const names = new Set(jornadas.map(({ name }) => name));
  const [, stem, digits] = /^(\D*)(\d{1,3})$/.exec(last?.name ?? "") ?? [];
  const nameOf = stem === undefined ? numberedName : (number: number) => `${stem}${number}`;
  let number = Number(digits ?? jornadas.length) + 1;
  while (names.has(nameOf(number))) number += 1;

  const date = new Date(last?.date ?? new Date(now).setHours(EVENING_KICKOFF_HOUR, 0, 0, 0));
  // Whole days on the calendar, so that the hour stays the same when the clocks change.
  do date.setDate(date.getDate() + 7);
  while (date.getTime() <= now);

  return {
    name: nameOf(number),
    type: last?.type ?? types[0] ?? "",
    date: timeFromInstant(date.toISOString()),
    matches: [blankMatch()],
  };
}
