import type { Jornada, ScoreChanges } from "@quiniela/domain";

/** Scores in the order of a jornada's matches: `"2-1"` sets, null removes and undefined leaves alone. */
export type ScoreTexts = readonly (`${number}-${number}` | null | undefined)[];

export function toScoreChanges({ matches }: Pick<Jornada, "matches">, texts: ScoreTexts): ScoreChanges {
  if (texts.length > matches.length) throw new Error("There are more scores than matches.");
  return Object.fromEntries(
    matches.flatMap(({ id }, index) => {
      const text = texts[index];
      if (text === undefined) return [];
      const [teamA = 0, teamB = 0] = text?.split("-").map(Number) ?? [];
      return [[id, text === null ? null : { teamA, teamB }]];
    }),
  );
}
