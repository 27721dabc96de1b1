import {
  CHAMPIONS_LEAGUE_MATCHES,
  type ExpectedMatches,
  isObject,
  type Jornada,
  Refusal,
} from "@quiniela/domain";

/** The jornadas after `{ [old]: new }` is applied to their types. One that it leaves alone is the same object. */
export function renameTypes(jornadas: readonly Jornada[], renamedTypes: unknown): Jornada[] {
  const names = parseNames(renamedTypes);
  return jornadas.map((jornada) => {
    const type = names.get(jornada.type) ?? jornada.type;
    return type === jornada.type ? jornada : { ...jornada, type };
  });
}

/**
 * A renamed type keeps its count of matches. The only type of a `ruleset` is a league, and does not keep
 * the Champions League's, with which it would have a winner in mid-season.
 */
export function renameExpected(
  expected: ExpectedMatches,
  renamedTypes: unknown,
  ruleset: unknown,
): ExpectedMatches {
  const names = parseNames(renamedTypes);
  const isLeague = isObject(ruleset) && Array.isArray(ruleset.types) && ruleset.types.length === 1;
  return Object.fromEntries(
    Object.entries(expected)
      .filter(([type, count]) => !(isLeague && names.has(type) && count === CHAMPIONS_LEAGUE_MATCHES[type]))
      .map(([type, count]) => [names.get(type) ?? type, count]),
  );
}

function parseNames(renamedTypes: unknown = {}): Map<string, string> {
  const entries = isObject(renamedTypes) ? Object.entries(renamedTypes) : undefined;
  if (!entries?.every(([, name]) => typeof name === "string")) {
    throw new Refusal("invalid_body", { field: "renamedTypes" });
  }
  return new Map(entries as [string, string][]);
}
