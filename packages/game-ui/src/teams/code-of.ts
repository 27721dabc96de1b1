import { foldName } from "@quiniela/scoring-engine";

/** Words that many clubs share, so that they tell none apart. Short ones such as `FC` go by their length. */
const GENERIC = new Set([
  "club",
  "clube",
  "football",
  "futbol",
  "real",
  "afc",
  "ssc",
  "vfb",
  "vfl",
  "gnk",
  "bsc",
  "rcd",
  "the",
  "pae",
  "royale",
  "sport",
  "olympique",
  "borussia",
  "bayer",
]);

/** Three letters for a team, from its name alone. */
export function codeOf(team: string): string {
  const words = team.match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
  const word = words.find((candidate) => candidate.length > 2 && !GENERIC.has(foldName(candidate)));
  const letters = Array.from(word ?? team.replace(/\bFC\b|[\s.]/gi, ""));
  return letters.slice(0, 3).join("").toUpperCase();
}
