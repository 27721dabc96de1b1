/** The parts of a competition, in the order they are played. `league` is also a tournament's groups. */
export const STAGES = [
  "league",
  "playoffs",
  "last32",
  "last16",
  "quarters",
  "semis",
  "third",
  "final",
] as const;

export type Stage = (typeof STAGES)[number];

/** How many matches each stage has. One that is not named is not played. */
export type StageMatches = Readonly<Partial<Record<Stage, number>>>;

/** The types that suit each stage, the best first. */
const TYPES: Readonly<Record<Stage, readonly string[]>> = {
  league: ["Fase de Liga", "Fase de grupos", "Liga"],
  playoffs: ["Play-offs", "Dieciseisavos"],
  last32: ["Dieciseisavos", "Play-offs", "Octavos"],
  last16: ["Octavos"],
  quarters: ["Quartos"],
  semis: ["Semis"],
  third: ["Tercer puesto", "Semis"],
  final: ["Final"],
};

/** The one of a ruleset's `types` that a stage takes. */
export function typeFor(stage: Stage, types: readonly string[]): string | undefined {
  return TYPES[stage].find((type) => types.includes(type));
}

/** The stage that a type is named for. One that an admin made up has none. */
export function stageOfType(type: string): Stage | undefined {
  return TYPES.league.includes(type) ? "league" : STAGES.find((stage) => TYPES[stage][0] === type);
}

/** The one of `types` that is nearest to a type of another ruleset. */
export function nearestType(type: string, types: readonly string[]): string {
  if (types.includes(type)) return type;
  const stage = stageOfType(type);
  return (stage && typeFor(stage, types)) ?? types[0] ?? type;
}

export function stagesIn(matches: StageMatches): Stage[] {
  return STAGES.filter((stage) => matches[stage] !== undefined);
}
