// What may yet happen. It is an entry of its own so that only those who look ahead fetch it.
export { bestResult, type RankedResult } from "./best-result";
export { type CrowdSplit, crowdSplit } from "./crowd-split";
export type { UndecidedQuestion } from "./question-left";
export { rankByResult } from "./rank-by-result";
export { type TitleRace, titleRace } from "./title-race";
export type { RestOfSeason } from "./what-is-left";
