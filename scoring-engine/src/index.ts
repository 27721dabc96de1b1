export { awardPicks, awardPool, JOKER_TIMES } from "./award-picks";
export { builtInRules, builtInRulesets, builtInTieBreaks } from "./built-in";
export { type AnyPrediction, createSheet, type Prediction } from "./create-sheet";
export { foldName } from "./fold-name";
export { type MatchPicks, pickAt, pickOf, type SeenPick } from "./match-picks";
export { missingRules, missingTieBreaks } from "./missing-plugins";
export {
  type AnyPick,
  isOutcomePick,
  type OutcomePick,
  outcomeOfPick,
  type PickKind,
  samePick,
  standInFor,
} from "./pick";
export { findPlugin, type Labels, type Plugin, referenceName, referenceTo } from "./plugin";
export { answerScorer, choiceKey, type Stake } from "./question";
export { readMarks, readSheet } from "./read-sheet";
export { isTimes, MOST_TIMES, type PoolPick, type Rule, type RuleInput } from "./rule";
export type { Payout, RuleReference, Ruleset } from "./ruleset";
export { classic } from "./rulesets/classic";
export { goalErrorOf, type Hit, hitOf, type Outcome, outcomeOf, type Score, sameScore } from "./score";
export { type Award, createScorer, type Prize, type Prizes, type Reason, type Scorer } from "./scorer";
export { ScoringError, type ScoringErrorCode } from "./scoring-error";
export { JOKER, MARKS, type PickSource, SHEET_FORMAT, SHEET_FORMAT_2, type Sheet } from "./sheet";
export { rankHistory, rankPlayers, type ScorableSeason, type StandingsRow, standings } from "./standings";
export {
  countingResult,
  isUnplayed,
  type Player,
  type PointAdjustment,
  type ScorableJornada,
  type ScorableMatch,
  tallyJornada,
} from "./tally";
export { areMerits, type TieBreak } from "./tie-break";
export type { JornadaTotals, Tally, Totals } from "./totals";
