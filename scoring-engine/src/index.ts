export { awardPicks, awardPool } from "./award-picks";
export { builtInRules, builtInRulesets, builtInTieBreaks } from "./built-in";
export { foldName } from "./fold-name";
export type { AnyPick, OutcomePick } from "./pick";
export { findPlugin, type Labels, type Plugin, referenceName, referenceTo } from "./plugin";
export type { PoolPick, Rule, RuleInput } from "./rule";
export type { Payout, RuleReference, Ruleset } from "./ruleset";
export { classic } from "./rulesets/classic";
export { goalErrorOf, type Hit, hitOf, type Outcome, outcomeOf, type Score, sameScore } from "./score";
export { type Award, createScorer, missingRules, type Prize, type Prizes, type Scorer } from "./scorer";
export { ScoringError, type ScoringErrorCode } from "./scoring-error";
export {
  createSheet,
  MARKS,
  type MatchPicks,
  type PickSource,
  type Prediction,
  readMarks,
  readSheet,
  SHEET_FORMAT,
  type Sheet,
} from "./sheet";
export { rankHistory, rankPlayers, type ScorableSeason, type StandingsRow, standings } from "./standings";
export {
  countingResult,
  isUnplayed,
  type JornadaTotals,
  type Player,
  type PointAdjustment,
  type ScorableJornada,
  type ScorableMatch,
  type Tally,
  type Totals,
  tallyJornada,
} from "./tally";
export type { TieBreak } from "./tie-break";
