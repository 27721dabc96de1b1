import { LIMITS } from "./limits";
import { Refusal, type RefusalParams } from "./refusal";

/** The name of a person, a jornada or a season, on one line and without stray spaces. */
export function parseName(value: unknown, field: string): string {
  return parseLine(value, "name", { field });
}

/** The name of a team in the 1-based `match`. */
export function parseTeam(value: unknown, field: string, match: number): string {
  return parseLine(value, "team", { field, match });
}

function parseLine(value: unknown, kind: "name" | "team", place: RefusalParams): string {
  // oxlint-disable-next-line no-control-regex -- control characters are what is being removed
  const line = typeof value === "string" ? value.replace(/[\s\u0000-\u001f\u007f]+/g, " ").trim() : "";
  if (line === "") throw new Refusal(`${kind}_required`, place);
  const limit = LIMITS.nameLength;
  if (line.length > 2 * limit || Array.from(line).length > limit) {
    throw new Refusal(`${kind}_too_long`, { ...place, limit });
  }
  return line;
}
