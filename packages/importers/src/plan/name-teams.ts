import { type Match, teamsIn } from "@quiniela/domain";
import { isPlaceholder } from "../placeholders";
import type { ReadJornada } from "../reading";
import { teamKey } from "../team-key";
import type { Alias, Choices, ImportTarget, Plan } from "./plan";

type Pairing = Pick<Match, "teamA" | "teamB">;

export interface TeamNames extends Pick<Plan, "teams" | "takenNames" | "aliases"> {
  /** A source's spelling as the pool will show it. */
  readonly ofSource: (spelling: string) => string;
  /** A name that the season has now, as the pool will show it. */
  readonly ofSeason: (name: string) => string;
}

export function renameTeams<T extends Pairing>(match: T, rename: (name: string) => string): T {
  return { ...match, teamA: rename(match.teamA), teamB: rename(match.teamB) };
}

/** Works out the name of every team: by the organiser's choice, the season's own spelling or a saved alias. */
export function nameTeams(source: readonly ReadJornada[], target: ImportTarget, choices: Choices): TeamNames {
  const seasonTeams = teamsIn(target.jornadas);
  const known = byKey(seasonTeams.map((name) => ({ spelling: name, name })));
  const [chosen, saved] = [byKey(choices.aliases ?? []), byKey(realAliases(target.aliases))];
  const resolved = new Map<string, string>();
  for (const spelling of teamsIn(source)) {
    const key = teamKey(spelling);
    const name = chosen.get(key) ?? known.get(key) ?? saved.get(key) ?? spelling;
    if (!known.has(teamKey(name))) known.set(teamKey(name), name);
    resolved.set(spelling, known.get(teamKey(name)) ?? name);
  }

  const teams = [...known.values()];
  const { renames, takenNames } = acceptShortNames(choices.shortNames ?? [], new Set(known.keys()));
  const short = byKey(renames);
  const ofSeason = (name: string) => (short.size > 0 && short.get(teamKey(name))) || name;
  const outdated = target.aliases.filter(({ name }) => ofSeason(name) !== name);
  const aliases = [...outdated, ...(choices.aliases ?? []), ...renames].map(({ spelling, name }) => ({
    spelling,
    name: ofSeason(name),
  }));
  return { teams, takenNames, aliases, ofSeason, ofSource: (name) => ofSeason(resolved.get(name) ?? name) };
}

/** Release 1.0.0 stored a team as a spelling of the placeholder that it replaced. */
export function realAliases(aliases: readonly Alias[]): Alias[] {
  return aliases.filter(({ name }) => !isPlaceholder(name));
}

function acceptShortNames(shortNames: readonly Alias[], taken: Set<string>) {
  const renames: Alias[] = [];
  const takenNames: Alias[] = [];
  for (const alias of shortNames) {
    const [from, to] = [teamKey(alias.spelling), teamKey(alias.name)];
    if (!taken.has(from) || alias.spelling === alias.name) continue;
    (from !== to && taken.has(to) ? takenNames : renames).push(alias);
    taken.add(to);
  }
  return { renames, takenNames };
}

function byKey(aliases: readonly Alias[]): Map<string, string> {
  return new Map(aliases.map(({ spelling, name }) => [teamKey(spelling), name]));
}
