import type { Rule } from "../rule";
import { outcomeOf } from "../score";
import { outcome } from "./outcome";

/** The right outcome, once for each whole fifth of the match's picks that had another. */
export const againstTheCrowd: Rule = {
  id: "against-the-crowd",
  version: 1,
  labels: { ca: "A contracorrent", es: "A contracorriente", en: "Against the crowd" },
  judgesOutcomes: true,
  holds: (input) => outcome.holds(input),
  times({ result, pool }) {
    let all = 0;
    let wrong = 0;
    for (const { score, count } of pool) {
      all += count;
      if (outcomeOf(score) !== outcomeOf(result)) wrong += count;
    }
    return wrong === 0 ? 0 : Math.floor((5 * wrong) / all);
  },
};
