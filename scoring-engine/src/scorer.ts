import { builtInRules, builtInTieBreaks } from "./built-in";
import type { PickKind } from "./pick";
import { ask, findPlugin, type Plugin, referenceName } from "./plugin";
import { isTimes, type Rule, type RuleInput } from "./rule";
import type { RuleReference, Ruleset } from "./ruleset";
import { type Hit, hitOf } from "./score";
import { ScoringError } from "./scoring-error";
import type { TieBreak } from "./tie-break";

/** A rule, and what it pays in one type of jornada. */
export interface Prize {
  readonly rule: Rule;
  readonly points: number;
}

/** What one type of jornada pays. */
export interface Prizes {
  readonly tiers: readonly Prize[];
  readonly bonuses: readonly Prize[];
}

/** A prize that a prediction won. */
export interface Reason extends Prize {
  /** How many times over a rule by degree paid. `points` is the whole of it. */
  readonly times?: number;
}

/** What a prediction earned, and why. */
export interface Award {
  readonly hit: Hit;
  /** The sum of the reasons' points, doubled by a joker. */
  readonly points: number;
  readonly reasons: readonly Reason[];
  readonly isJoker?: true;
}

/** A ruleset joined to the rules that it names. */
export interface Scorer {
  readonly ruleset: Ruleset;
  readonly tieBreaks: readonly TieBreak[];
  /** Those that a pick of that kind can win. It is a score by default. */
  prizes(type: string, kind?: PickKind): Prizes;
  /**
   * What the rules pay, before any joker. For an `outcome`, the prediction is its stand-in.
   * @throws {ScoringError} if a rule throws.
   */
  award(type: string, input: RuleInput, kind?: PickKind): Award;
}

/**
 * Prepares a ruleset for scoring, with the built-in rules and tie-breaks and any extra ones.
 * @throws {ScoringError} at once, if the ruleset names an unknown rule or leaves a type without points.
 */
export function createScorer(
  ruleset: Ruleset,
  extraRules: readonly Rule[] = [],
  extraTieBreaks: readonly TieBreak[] = [],
): Scorer {
  const rules = [...builtInRules, ...extraRules];
  const prizesByType = new Map(ruleset.types.map((type) => [type, prizesFor(type, ruleset, rules)]));
  const tieBreaks = ruleset.tieBreaks.map((one) => resolve(one, [...builtInTieBreaks, ...extraTieBreaks]));

  function prizes(type: string, kind: PickKind = "score"): Prizes {
    const found = prizesByType.get(type);
    if (!found) throw new ScoringError("unknown_type", type);
    return found[kind];
  }

  function award(type: string, input: RuleInput, kind?: PickKind): Award {
    const { tiers, bonuses } = prizes(type, kind);
    const holds = ({ rule }: Prize) => ask(rule, () => rule.holds(input));
    const tier = tiers.find(holds);
    const reasons = [...(tier ? [tier] : []), ...bonuses.filter(holds)]
      .map((prize) => reasonFor(prize, input))
      .filter(({ times }) => times !== 0);
    const points = reasons.reduce((sum, reason) => sum + reason.points, 0);
    const hit = hitOf(input.prediction, input.result);
    return { hit: hit === "exact" && kind === "outcome" ? "outcome" : hit, points, reasons };
  }

  return { ruleset, tieBreaks, prizes, award };
}

function reasonFor(prize: Prize, input: RuleInput): Reason {
  const { rule, points } = prize;
  if (typeof rule.times !== "function") return prize;
  const times = ask(rule, () => {
    const answer = rule.times?.(input);
    if (!isTimes(answer)) throw new RangeError(`times returned ${String(answer)}`);
    return answer;
  });
  return { rule, points: points * times, times };
}

function prizesFor(type: string, ruleset: Ruleset, rules: readonly Rule[]): Record<PickKind, Prizes> {
  const [tiers = [], bonuses = []] = [ruleset.tiers, ruleset.bonuses].map((payouts) =>
    payouts.map((payout) => {
      const points = payout.points[type];
      if (typeof points !== "number") throw new ScoringError("unknown_type", type);
      return { rule: resolve(payout, rules), points };
    }),
  );
  const judgesOutcomes = ({ rule }: Prize) => rule.judgesOutcomes;
  return {
    score: { tiers, bonuses },
    outcome: { tiers: tiers.filter(judgesOutcomes), bonuses: bonuses.filter(judgesOutcomes) },
  };
}

function resolve<P extends Plugin>(reference: RuleReference, plugins: readonly P[]): P {
  const found = findPlugin(plugins, reference);
  if (!found) throw new ScoringError("unknown_rule", referenceName(reference));
  return found;
}
