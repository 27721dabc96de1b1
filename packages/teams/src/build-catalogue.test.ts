import { parseTeamEdit } from "@quiniela/domain";
import { teamKey } from "@quiniela/importers/portable";
import { expect, test } from "vitest";
import { buildCatalogue } from "./build-catalogue";
import { flagFiles } from "./flags";

const { teams, places } = buildCatalogue();
const countries = teams.flatMap(({ country }) => country ?? []);

function identify(spelling) {
  const facts = teams[places[teamKey(spelling)]];
  return facts?.country?.code ?? facts?.shortName;
}

// biome-ignore format: a table
test.each([
  ["Barcelona", ["FC Barcelona", "Barcelona FC", "BARÇA"]],
  ["Atlético", ["Club Atlético de Madrid", "Atletico Madrid", "Atleti"]],
  ["Man City", ["Manchester City FC", "Manchester City", "Man. City"]],
  ["Gladbach", ["Borussia Mönchengladbach", "Bor. Mönchengladbach", "M'gladbach"]],
  ["Hoffenheim", ["TSG 1899 Hoffenheim", "TSG Hoffenheim", "1899 Hoffenheim"]],
  ["Bodø/Glimt", ["FK Bodø/Glimt", "Bodo Glimt"]],
  ["PSG", ["Paris Saint-Germain", "Paris Saint Germain FC", "Paris"]],
  ["Paris FC", ["Paris FC"]],
  ["Inter", ["FC Internazionale Milano", "Inter Milan"]],
  ["Milan", ["AC Milan"]],
  ["Monaco", ["AS Monaco FC", "Mónaco"]],
  ["ESP", ["Spain", "España", "Espanya"]],
  ["NIR", ["Northern Ireland", "Irlanda del Nord"]],
  ["IRL", ["Ireland", "Republic of Ireland"]],
  ["KOS", ["Kosovo"]],
  ["KOR", ["South Korea", "Korea Republic"]],
  ["BIH", ["Bosnia and Herzegovina", "Bosnia-Herzegovina", "Bosnia & Herzegovina"]],
  ["GRN", ["Grenada"]],
  ["Granada", ["Granada", "Granada CF"]],
])("%s is known as %j", (team, spellings) => {
  expect(spellings.map(identify)).toEqual(spellings.map(() => team));
});

// biome-ignore format: a table
test.each([
  "Barcelona SC", "FC Barcelona B", "Real Madrid Castilla", "Arsenal de Sarandí", "Inter Miami", "Inter Club d'Escaldes",
  "Athletico Paranaense", "Racing Club", "Sporting", "Manchester", "Borussia", "Real", "Union", "Dinamo", "FC", "Cercle Brugge",
  "FC Andorra", "San Marino Calcio", "CD Nacional", "Spain U21", "Congo Stars", "Korea",
])("%s is taken for no other team", (spelling) => {
  expect(identify(spelling)).toBeUndefined();
});

test("no two clubs share a short name or a code, and an organiser could have typed each", () => {
  const clubs = teams.filter(({ country }) => !country);
  for (const fact of ["shortName", "code"]) {
    const values = clubs.map((club) => club[fact]);
    expect(values.filter((value, place) => values.indexOf(value) !== place)).toEqual([]);
  }
  expect(clubs.map(parseTeamEdit)).toEqual(clubs);
});

test("each of FIFA's 211 members has a flag of its own in the site, and a name in each language", () => {
  const paths = flagFiles().map(({ to }) => `/${to}`);
  expect(new Set(countries.map(({ flag }) => flag).filter((flag) => paths.includes(flag))).size).toBe(211);
  expect(
    countries.flatMap(({ names }) => Object.values(names)).filter((name) => !/\p{Ll}/u.test(name)),
  ).toEqual([]);
  expect(countries.find(({ code }) => code === "SUI").names).toEqual({
    ca: "Suïssa",
    es: "Suiza",
    en: "Switzerland",
  });
});
