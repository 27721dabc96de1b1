import type { Jornada, PickChanges } from "@quiniela/domain";

/** Scores in the order of a jornada's matches: `"2-1"` or `"X"` sets, null removes and undefined leaves alone. */
export type ScoreTexts = readonly (`${number}-${number}` | "1" | "X" | "2" | null | undefined)[];

export function toScoreChanges({ matches }: Pick<Jornada, "matches">, texts: ScoreTexts): PickChanges {
  if (texts.length > matches.length) throw new Error("There are more scores than matches.");
  return Object.fromEntries(
    matches.flatMap(({ id }, index): [string, PickChanges[string]][] => {
      const text = texts[index];
      if (text === undefined) return [];
      if (text === "1" || text === "X" || text === "2") return [[id, { outcome: text }]];
      const [teamA = 0, teamB = 0] = text?.split("-").map(Number) ?? [];
      return [[id, text === null ? null : { teamA, teamB }]];
    }),
  );
}
