import { builtInRulesets, type Payout, type Ruleset } from "@quiniela/scoring-engine";
import type { LockMode } from "../game";
import type { ExpectedMatches } from "./expected-matches";
import { nearestType, type StageMatches, stagesIn, typeFor } from "./stage";

export type PresetId = "champions" | "league" | "nations";

/** How a kind of competition is played. */
export interface Preset {
  readonly lock: LockMode;
  readonly types: readonly string[];
  /** Of the best known of its kind. */
  readonly matches: StageMatches;
}

export const PRESETS: Readonly<Record<PresetId, Preset>> = {
  champions: {
    lock: "jornada",
    types: ["Fase de Liga", "Play-offs", "Octavos", "Quartos", "Semis", "Final"],
    matches: { league: 144, playoffs: 16, last16: 16, quarters: 8, semis: 4, final: 1 },
  },
  league: { lock: "match", types: ["Liga"], matches: { league: 380 } },
  nations: {
    lock: "match",
    types: ["Fase de grupos", "Dieciseisavos", "Octavos", "Quartos", "Semis", "Tercer puesto", "Final"],
    matches: { league: 72, last32: 16, last16: 8, quarters: 4, semis: 2, third: 1, final: 1 },
  },
};

/** The preset that a ruleset's types come from, which its opening stage tells. */
export function presetOf({ types }: Pick<Ruleset, "types">): PresetId {
  if (types.includes("Fase de grupos")) return "nations";
  return types.includes("Liga") ? "league" : "champions";
}

/** The counts of a competition's stages, by a preset's types and in their order. */
export function expectedUnder(preset: PresetId, matches: StageMatches): ExpectedMatches {
  const { types } = PRESETS[preset];
  return Object.fromEntries(stagesIn(matches).map((stage) => [typeFor(stage, types), matches[stage]]));
}

/** The built-in ruleset that one is, or was fitted from: `classic`, for `classic/league`. */
export function builtInOf({ id }: Pick<Ruleset, "id">): Ruleset | undefined {
  return builtInRulesets.find((builtIn) => builtIn.id === id.split("/")[0]);
}

/**
 * A ruleset with other types, each paying as the nearest of its own does.
 * A built-in one never changes, so what is made of it takes an id of its own.
 */
export function fitRuleset(ruleset: Ruleset, types: readonly string[]): Ruleset {
  const builtIn = builtInOf(ruleset);
  const base = builtIn ?? ruleset;
  if (base.types.join() === types.join()) return base;
  const fit = ({ rule, version, points }: Payout): Payout => ({
    rule,
    version,
    points: Object.fromEntries(types.map((type) => [type, points[nearestType(type, base.types)] ?? 0])),
  });
  return {
    id: builtIn ? `${builtIn.id}/${presetOf({ types })}` : base.id,
    version: 1,
    types,
    tiers: base.tiers.map(fit),
    bonuses: base.bonuses.map(fit),
    tieBreaks: base.tieBreaks,
  };
}

/** The built-in rulesets as a season is offered them: in its own types, so that none is lost with its count of matches. */
export function builtInsFor(inForce: Ruleset): readonly Ruleset[] {
  return builtInRulesets.map((builtIn) => {
    const fitted = fitRuleset(builtIn, inForce.types);
    // The server raises the version of an id that the pool has used before.
    return fitted.id === inForce.id ? { ...fitted, version: inForce.version } : fitted;
  });
}
