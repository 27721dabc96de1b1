import { type Game, PLAIN_GAME } from "../game";
import { parseName } from "../parse-name";
import { Refusal } from "../refusal";
import { parseRuleset } from "../rules/parse-ruleset";
import type { RuleFile } from "../rules/rule-file";
import { parseExpectedMatches } from "./expected-matches";
import type { Season } from "./season";

/** The part of a season that an admin writes. */
export type SeasonDraft = Pick<
  Season,
  "name" | "ruleset" | "isPublic" | "minutes" | "expectedMatches" | keyof Game
>;

/** Checks and tidies a season whose jornadas have the given types, in a pool with the `installed` rules. */
export function parseSeason(
  input: Partial<Record<keyof SeasonDraft, unknown>>,
  usedTypes: readonly string[],
  installed?: readonly RuleFile[],
): SeasonDraft {
  const { isPublic = false, minutes } = input;
  const name = parseName(input.name, "name");
  if (typeof isPublic !== "boolean") throw new Refusal("invalid_body", { field: "isPublic" });
  if (minutes !== 90 && minutes !== 120) throw new Refusal("invalid_body", { field: "minutes" });
  const ruleset = parseRuleset(input.ruleset, usedTypes, installed);
  const expectedMatches = parseExpectedMatches(input.expectedMatches, ruleset.types);
  return { name, ruleset, isPublic, minutes, expectedMatches, ...parseGame(input) };
}

function parseGame(input: Partial<Record<keyof Game, unknown>>): Game {
  const { lock, pick, hasJokers } = { ...PLAIN_GAME, ...input };
  if (lock !== "jornada" && lock !== "match") throw new Refusal("invalid_body", { field: "lock" });
  if (pick !== "score" && pick !== "outcome") throw new Refusal("invalid_body", { field: "pick" });
  if (typeof hasJokers !== "boolean") throw new Refusal("invalid_body", { field: "hasJokers" });
  return { lock, pick, hasJokers };
}
