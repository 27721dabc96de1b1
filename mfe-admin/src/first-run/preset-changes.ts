import {
  expectedUnder,
  fitRuleset,
  type Jornada,
  nearestType,
  PRESETS,
  type PresetId,
  presetOf,
  type Season,
  type StageMatches,
} from "@quiniela/domain";
import type { SetUpChanges } from "../commands/seasons";

/** Whether a season has the types of a preset for all these stages. */
export function isReadyFor({ ruleset }: Season, preset: PresetId, matches: StageMatches): boolean {
  const types = Object.keys(expectedUnder(preset, matches));
  return presetOf(ruleset) === preset && types.every((type) => ruleset.types.includes(type));
}

/** What makes a season one of a preset's kind, with these matches. One that is so already keeps its rules and its lock. */
export function presetChanges(
  season: Season,
  jornadas: readonly Pick<Jornada, "type">[],
  preset: PresetId,
  matches: StageMatches,
): SetUpChanges {
  const expectedMatches = expectedUnder(preset, matches);
  if (isReadyFor(season, preset, matches)) {
    const unplayed = Object.fromEntries(PRESETS[preset].types.map((type) => [type, 0]));
    return { expectedMatches: { ...season.expectedMatches, ...unplayed, ...expectedMatches } };
  }
  const types = Object.keys(expectedMatches);
  return {
    expectedMatches,
    lock: PRESETS[preset].lock,
    ruleset: fitRuleset(season.ruleset, types),
    renamedTypes: Object.fromEntries(jornadas.map(({ type }) => [type, nearestType(type, types)])),
  };
}
