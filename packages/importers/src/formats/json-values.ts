import { isObject, LIMITS } from "@quiniela/domain";
import type { Score } from "@quiniela/scoring-engine";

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
