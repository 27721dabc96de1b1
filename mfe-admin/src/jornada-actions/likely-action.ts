import { type Jornada, type Phase, phaseOf } from "@quiniela/domain";

/** From a kick-off until a match is surely over, extra time included. */
const MATCH_LENGTH = 3 * 3_600_000;

/** What an admin has most likely come to do. A match in play comes first, then one that awaits its result. */
export function likelyAction(jornada: Jornada, now: number): "live" | "results" | "missing" {
  const inPhase = (phase: Phase) => jornada.matches.filter((match) => phaseOf(jornada, match) === phase);
  const ages = inPhase("locked").map(({ kickoff = jornada.date }) => now - Date.parse(kickoff));
  if (inPhase("live").length > 0 || ages.some((age) => age >= 0 && age < MATCH_LENGTH)) return "live";
  const isAwaited = ages.some((age) => age >= 0);
  return !isAwaited && inPhase("open").length > 0 ? "missing" : "results";
}
