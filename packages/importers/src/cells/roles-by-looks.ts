import type { Column } from "./columns";
import type { Look } from "./look-of";

export type Roles = (Column | null)[];

export function hasTeams(roles: readonly (string | null | undefined)[]): boolean {
  return (roles.includes("teamA") && roles.includes("teamB")) || roles.includes("match");
}

/** The likeliest role of each column that has none in `known`, from what its cells look like. */
export function rolesByLooks(looks: readonly (Look | undefined)[], known: Readonly<Roles> = []): Roles {
  const roles: Roles = looks.map((_, index) => known[index] ?? null);
  const free = (...wanted: Look[]) =>
    looks.flatMap((look, index) => (look && wanted.includes(look) && !roles[index] ? [index] : []));
  function give(role: Column, index: number | undefined): void {
    if (index !== undefined && !roles.includes(role)) roles[index] = role;
  }

  if (!hasTeams(roles)) {
    const names =
      free("name").length > 1 || roles.includes("teamA") || roles.includes("teamB")
        ? free("name")
        : free("name", "letter");
    if (free("match").length > 0 && !arePartedByScore(looks, names)) give("match", free("match")[0]);
    else
      for (const side of ["teamA", "teamB"] as const)
        give(
          side,
          names.find((index) => !roles[index]),
        );
  }
  const home = roles.findIndex((role) => role === "teamA" || role === "match");
  const [goalsA, goalsB] = free("number").filter((index) => index > home);
  if (!roles.includes("goalsA")) give("result", free("score")[0]);
  if (home !== -1 && goalsB !== undefined && !roles.includes("result")) {
    give("goalsA", goalsA);
    give("goalsB", goalsB);
  }
  if (!roles.includes("day")) give("date", free("date")[0]);
  give("time", free("time")[0]);
  give("round", free("round")[0] ?? free("number").findLast((index) => index < home));
  give("group", free("round", "letter")[0]);
  return roles;
}

/** Whether the first two names have only a score between them, or the dash in its place. Any other is a ground or the like. */
export function arePartedByScore(
  looks: readonly (Look | undefined)[],
  [from = 0, to = 0]: readonly number[],
): boolean {
  const between = looks.slice(from + 1, to).filter(Boolean);
  return (
    between.length > 0 && between.every((look) => look === "score" || look === "dash" || look === "number")
  );
}
