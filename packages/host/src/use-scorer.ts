import type { Plugins } from "@quiniela/domain";
import { createScorer, type Ruleset, type Scorer } from "@quiniela/scoring-engine";
import { useHost, useStore } from "./host-context";
import { remember } from "./remember";
import { useSeason } from "./store-hooks";

const scorerOf = remember((ruleset: Ruleset, { rules, tieBreaks }: Plugins) =>
  createScorer(ruleset, rules, tieBreaks),
);

/** The season's ruleset, ready to score. If a rule is missing it throws, for a `ScoringBoundary` to show. */
export function useScorer(): Scorer {
  return scorerOf(useSeason().ruleset, useStore(useHost().pool.plugins));
}
