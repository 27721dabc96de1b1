import { isObject, LIMITS } from "@quiniela/domain";
import type { Score } from "@quiniela/scoring-engine";
import { ImportError } from "../import-error";

const MAX_DEPTH = 50;
const MAX_VALUES = 1_000_000;

/** Parses JSON that is shallow and small enough for any code to walk, or throws an `ImportError`. */
export function parseJson(text: string): unknown {
  let [depth, values, isQuoted] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const sign = text[at];
    if (sign === "\\") at++;
    else if (sign === '"') isQuoted = !isQuoted;
    else if (isQuoted) continue;
    else if (sign === "]" || sign === "}") depth--;
    else if (sign === "[" || sign === "{") [depth, values] = [depth + 1, values + 1];
    else if (sign === ",") values++;
    if (depth > MAX_DEPTH) throw new ImportError("nested_too_deep", { limit: MAX_DEPTH });
    if (values > MAX_VALUES) throw new ImportError("too_many_cells", { limit: MAX_VALUES });
  }
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new ImportError("damaged_json", { cause: (error as Error).message });
  }
}

export function objectOf(value: unknown): Record<string, unknown> {
  return isObject(value) ? value : {};
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textOf(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
}

/** Undefined unless both are goals, as numbers or as texts. */
export function scoreOf(home: unknown, away: unknown): Score | undefined {
  const [teamA = -1, teamB = -1] = [home, away].map((value) =>
    /^\d+$/.test(textOf(value)) ? Number(value) : -1,
  );
  return Math.min(teamA, teamB) >= 0 && Math.max(teamA, teamB) <= LIMITS.goals ? { teamA, teamB } : undefined;
}
