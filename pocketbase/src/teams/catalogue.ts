import type { Country, TeamCatalogue } from "@quiniela/domain";

/** It is wanted only when a season's teams change, so no runtime keeps it. */
export function readCatalogue(): TeamCatalogue {
  return JSON.parse(toString($os.readFile($filepath.join(__hooks, "teams.json")))) as TeamCatalogue;
}

export function countriesIn({ teams }: TeamCatalogue): Country[] {
  return teams.flatMap(({ country }) => country ?? []);
}
