import type { RuleReference } from "@quiniela/scoring-engine";
import { parseName } from "../parse-name";
import { Refusal } from "../refusal";
import { parseRuleset } from "../rules/parse-ruleset";
import { parseExpectedMatches } from "./expected-matches";
import type { Season } from "./season";

/** The part of a season that an admin writes. */
export type SeasonDraft = Pick<Season, "name" | "ruleset" | "isPublic" | "minutes" | "expectedMatches">;

/** Checks and tidies a season whose jornadas have the given types, in a pool with the `installed` rules. */
export function parseSeason(
  input: Partial<Record<keyof SeasonDraft, unknown>>,
  usedTypes: readonly string[],
  installed?: readonly RuleReference[],
): SeasonDraft {
  const { isPublic = false, minutes } = input;
  const name = parseName(input.name, "name");
  if (typeof isPublic !== "boolean") throw new Refusal("invalid_body", { field: "isPublic" });
  if (minutes !== 90 && minutes !== 120) throw new Refusal("invalid_body", { field: "minutes" });
  const ruleset = parseRuleset(input.ruleset, usedTypes, installed);
  const expectedMatches = parseExpectedMatches(input.expectedMatches, ruleset.types);
  return { name, ruleset, isPublic, minutes, expectedMatches };
}
