import { LIMITS } from "./limits";
import { Refusal, type RefusalParams } from "./refusal";
import { withoutInvisibles } from "./without-invisibles";

/** The name of a person, a jornada or a season, on one line and without stray spaces or invisible characters. */
export function parseName(value: unknown, field: string): string {
  return parseLine(value, "name", { field });
}

/** The name of a team in the 1-based `match`. */
export function parseTeam(value: unknown, field: string, match: number): string {
  return parseLine(value, "team", { field, match });
}

/** A question, an option or a choice. */
export function parseText(value: unknown, field: string): string {
  return parseLine(value, "text", { field }, LIMITS.textLength);
}

/** A nickname, a team's short name or a group. It is empty for none. */
export function parseShortName(
  value: unknown,
  field: string,
  limit: number = LIMITS.shortNameLength,
): string {
  if (typeof value !== "string") throw new Refusal("invalid_body", { field });
  return lineOf(withoutInvisibles(value)) && parseLine(value, "name", { field }, limit);
}

/** A text of several lines, without stray spaces or more than one blank line in a row. It may be empty. */
export function parseParagraphs(value: unknown, field: string, limit: number): string {
  if (typeof value !== "string") throw new Refusal("invalid_body", { field });
  const lines = withoutTurns(value)
    .split(/\r\n?|\n/)
    .map(lineOf);
  const text = lines
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
  if (Array.from(text).length > limit) throw new Refusal("text_too_long", { field, limit });
  return text;
}

/** A text without the marks that turn what follows it around. */
function withoutTurns(text: string): string {
  return text.replace(/[\u202a-\u202e\u2066-\u2069]/g, "");
}

function lineOf(text: string): string {
  // oxlint-disable-next-line no-control-regex -- control characters are what is being removed
  return text.replace(/[\s\u0000-\u001f\u007f]+/g, " ").trim();
}

function parseLine(
  value: unknown,
  kind: "name" | "team" | "text",
  place: RefusalParams,
  limit: number = LIMITS.nameLength,
): string {
  const line = typeof value === "string" ? lineOf(withoutInvisibles(value)) : "";
  if (line === "") throw new Refusal(`${kind}_required`, place);
  if (line.length > 2 * limit || Array.from(line).length > limit) {
    throw new Refusal(`${kind}_too_long`, { ...place, limit });
  }
  return line;
}
