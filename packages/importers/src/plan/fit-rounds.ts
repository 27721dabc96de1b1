import { type Stage, typeFor } from "@quiniela/domain";
import type { SkippedRounds } from "../competitions/competition-choice";
import type { ReadJornada } from "../reading";
import { parseRound } from "../rounds/parse-round";

type Named = Pick<ReadJornada, "name">;

/** The stage that a jornada's name tells, in any of the pool's languages. */
export function stageOf({ name }: Named): Stage | undefined {
  const { stage } = parseRound(name);
  if (stage === "other") return undefined;
  return stage === "group" ? "league" : stage;
}

/** A jornada's number, if it is a matchday of a league or of the groups. */
export function matchdayOf({ name }: Named): number | undefined {
  const { stage, number } = parseRound(name);
  return stage === "league" ? number : undefined;
}

export function isSkipped(jornada: Named, skipped?: SkippedRounds): boolean {
  const stage = skipped && stageOf(jornada);
  if (!skipped || !stage) return false;
  return skipped.stages.includes(stage) || (matchdayOf(jornada) ?? Infinity) <= skipped.matchdays;
}

/** A source's jornada, with the season's type for its round where the season lacks the source's. */
export function withTypeIn(types: readonly string[], jornada: ReadJornada): ReadJornada {
  if (!jornada.isNamed || types.some((type) => type === jornada.type)) return jornada;
  const stage = stageOf(jornada);
  return { ...jornada, type: (stage && typeFor(stage, types)) ?? jornada.type };
}
