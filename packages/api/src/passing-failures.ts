/** The codes of failures that say nothing against what was sent, so it is worth sending again. A proxy may answer anything. */
export const PASSING_FAILURES: readonly string[] = [
  "offline",
  "server_fault",
  "disk_full",
  "restoring",
  "rate_limited",
  "refused",
  "not_found",
  "unauthenticated",
];
