import type { Plugins } from "@quiniela/domain";
import type { PickKind } from "@quiniela/scoring-engine";

/** The plugins that can make a difference in a season of that kind of pick. */
export function usableIn(pick: PickKind, plugins: Plugins): Plugins {
  if (pick === "score") return plugins;
  return {
    rules: plugins.rules.filter(({ judgesOutcomes }) => judgesOutcomes),
    tieBreaks: plugins.tieBreaks.filter(({ needsScores }) => !needsScores),
  };
}
