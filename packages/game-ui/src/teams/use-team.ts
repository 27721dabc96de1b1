import { type Language, type Teams, teamName } from "@quiniela/domain";
import { useHost, useStore } from "@quiniela/host";
import { useTranslator } from "@quiniela/ui";
import { useMemo } from "react";
import { codeOf } from "./code-of";

/** A team as its reader knows it. */
export interface Team {
  readonly name: string;
  readonly shortName: string;
  /** Three letters at most. */
  readonly code: string;
  readonly colours?: readonly [string, string];
  /** The address of a national team's flag. */
  readonly flag?: string;
}

export function describeTeam(stored: string, teams: Teams, language: Language): Team {
  const name = teamName(stored, teams, language);
  const { shortName = name, code, colours, country } = teams[stored] ?? {};
  return {
    name,
    shortName,
    // Most callers want only a name, and making up a code is nearly all of the work.
    get code() {
      return code ?? country?.code ?? codeOf(shortName);
    },
    colours,
    flag: country?.flag,
  };
}

/** Returns a function that describes a team, given the name that its matches store. */
export function useTeams(): (name: string) => Team {
  const teams = useStore(useHost().pool.teams);
  const { language } = useTranslator();
  return useMemo(() => (name) => describeTeam(name, teams, language), [teams, language]);
}

export function useTeam(name: string): Team {
  return useTeams()(name);
}
