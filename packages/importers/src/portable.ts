// All that is reached from here runs in the server's JavaScript too, which has no `Intl`, `TextDecoder` or `\p{L}`.

export * from "./account";
export { parseJson } from "./formats/json-values";
export { readFootballData } from "./formats/read-football-data";
export * from "./import-error";
export { carryChoices } from "./plan/carry-choices";
export { earlyMatches } from "./plan/early-matches";
export { isSkipped, matchdayOf, stageOf } from "./plan/fit-rounds";
export { isOtherSeason } from "./plan/is-other-season";
export { realAliases } from "./plan/name-teams";
export { type ImportRequest, parseImportRequest } from "./plan/parse-import-request";
export * from "./plan/plan";
export { planImport } from "./plan/plan-import";
export { type AliasQuestion, suggestAliases, unknownSpellings } from "./plan/suggest-aliases";
export { type MeetingQuestion, unclearMeetings } from "./plan/unclear-meetings";
export * from "./reading";
export { translateRound } from "./rounds/translate-round";
export { MAX_LAYOUTS, parseLayouts } from "./tables/parse-layouts";
export { teamKey } from "./team-key";
