// All that is reached from here runs in the server's JavaScript too, which has no `Intl`, `TextDecoder` or `\p{L}`.
export { readFootballData } from "./formats/read-football-data";
export * from "./import-error";
export { earlyMatches } from "./plan/early-matches";
export { isSkipped, matchdayOf, stageOf } from "./plan/fit-rounds";
export { isOtherSeason } from "./plan/is-other-season";
export { type ImportRequest, parseImportRequest } from "./plan/parse-import-request";
export * from "./plan/plan";
export { planImport } from "./plan/plan-import";
export { type AliasQuestion, suggestAliases, unknownSpellings } from "./plan/suggest-aliases";
export * from "./reading";
export { translateRound } from "./rounds/translate-round";
export { teamKey } from "./team-key";
