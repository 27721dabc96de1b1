/** Names one version of a plugin. */
export interface RuleReference {
  readonly rule: string;
  readonly version: number;
}

/** A tier or a bonus: a rule, and the whole points it pays in each type of jornada. */
export interface Payout extends RuleReference {
  readonly points: Readonly<Record<string, number>>;
}

/** How a season is scored. It is plain data, so each season stores its own copy. */
export interface Ruleset {
  readonly id: string;
  readonly version: number;
  /** The types that a jornada may have, in the order they are played. */
  readonly types: readonly string[];
  /** Only the first tier whose rule holds pays. */
  readonly tiers: readonly Payout[];
  /** Every bonus whose rule holds pays, on top of the tier. */
  readonly bonuses: readonly Payout[];
  /** What separates players who are level on points, in order. */
  readonly tieBreaks: readonly RuleReference[];
}
