import { codeOf } from "./code-of";

/** A team as its reader knows it. */
export interface Team {
  readonly name: string;
  readonly shortName: string;
  /** Three letters at most. */
  readonly code: string;
}

function teamOf(name: string): Team {
  return { name, shortName: name, code: codeOf(name) };
}

/** Returns a function that describes a team, given the name that its matches store. */
export function useTeams(): (name: string) => Team {
  return teamOf;
}

export function useTeam(name: string): Team {
  return useTeams()(name);
}
