import { isObject } from "../is-object";
import { parseShortName } from "../parse-name";
import { Refusal } from "../refusal";
import type { TeamEdit } from "./team";

/** Capitals are the letters that have a lower case: the server's JavaScript has no `\p{Lu}`. */
const isCapitalOrDigit = (letter: string) => letter !== letter.toLowerCase() || /\d/.test(letter);

/** A fact that is empty is left out. */
export function parseTeamEdit(value: unknown): TeamEdit {
  if (!isObject(value)) throw new Refusal("invalid_body", { field: "facts" });
  const { colours, country = "" } = value;
  if (typeof country !== "string") throw new Refusal("invalid_body", { field: "country" });
  const shortName = parseShortName(value.shortName ?? "", "shortName");
  const code = parseCode(value.code);
  return {
    ...(shortName && { shortName }),
    ...(code && { code }),
    ...(colours !== undefined && { colours: parseColours(colours) }),
    ...(country && { country }),
  };
}

function parseCode(value: unknown = ""): string {
  const code = typeof value === "string" ? value.trim().normalize().toUpperCase() : undefined;
  if (code === undefined || code.length > 3 || !Array.from(code).every(isCapitalOrDigit)) {
    throw new Refusal("invalid_team_code", { field: "code" });
  }
  return code;
}

function parseColours(value: unknown): [string, string] {
  if (!Array.isArray(value) || value.length !== 2) throw new Refusal("invalid_body", { field: "colours" });
  return [parseColour(value[0]), parseColour(value[1])];
}

function parseColour(value: unknown): string {
  if (typeof value === "string" && /^#[\da-f]{6}$/i.test(value)) return value.toLowerCase();
  throw new Refusal("invalid_body", { field: "colours" });
}
