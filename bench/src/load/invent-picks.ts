import type { Jornada, Scores } from "@quiniela/domain";

/** A pick for every match, which differs from one `turn` to the next. */
export function inventPicks({ matches }: Jornada, turn: number): Scores {
  return Object.fromEntries(
    matches.map(({ id }, index) => [id, { teamA: (turn + index) % 5, teamB: (turn * index) % 4 }]),
  );
}
