import type { TeamCatalogue, TeamEdit, TeamFacts, Teams } from "@quiniela/domain";
import { teamKey } from "@quiniela/importers/portable";
import { countriesIn } from "./catalogue";

/** What a pool holds about one of its teams. */
export interface StoredTeam {
  readonly name: string;
  /** What its imports call it, if the organiser has given it another name. */
  readonly spellings: readonly string[];
  readonly edit: TeamEdit | null;
}

/** The organiser's facts about each team, or else the catalogue's. */
export function describeTeams(teams: readonly StoredTeam[], catalogue: TeamCatalogue): Teams {
  return Object.fromEntries(
    teams.map((team) => [team.name, team.edit ? edited(team.edit, catalogue) : recognised(team, catalogue)]),
  );
}

function edited({ country, ...facts }: TeamEdit, catalogue: TeamCatalogue): TeamFacts {
  if (!country) return facts;
  return { ...facts, country: countriesIn(catalogue).find(({ code }) => code === country) };
}

function recognised({ name, spellings }: StoredTeam, { teams, places }: TeamCatalogue): TeamFacts {
  const facts = [name, ...spellings].map((spelling) => teams[places[teamKey(spelling)] ?? -1]).find(Boolean);
  if (!facts?.shortName) return facts ?? {};
  // A pool that says Barça has a short name already.
  const { shortName, ...rest } = facts;
  return shortName.length < name.length ? facts : rest;
}
