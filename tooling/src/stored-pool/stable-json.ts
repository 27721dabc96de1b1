/** Fields that follow the clock, a run of the server, a cache or the build's own look and catalogue. */
const NOT_STORED = new Set([
  "now",
  "epoch",
  "spreadMs",
  "rosterVersion",
  "teamsVersion",
  "questionsVersion",
  "houseRulesVersion",
  "brand",
  "countries",
  "flag",
]);

/** Without what a later version may rightly give otherwise. */
export function stableJson(value: unknown): string {
  return JSON.stringify(value, (key, field: unknown) => (NOT_STORED.has(key) ? undefined : field));
}
