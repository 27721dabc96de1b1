import { parseTeam, Refusal } from "@quiniela/domain";
import { type Fixture, problemWith } from "../fixture";
import { groupBy } from "../group-by";
import { placeholderTest } from "../placeholders";
import type { Problem } from "../reading";
import { teamKey } from "../team-key";

const COUNTRY_CODE = / \([A-Z]{3}\)$/;

/** The fixtures that have both their teams, with tidy names. A bad name is added to `problems`. */
export function drawnFixtures(fixtures: readonly Fixture[], problems: Problem[]) {
  const drawn: Fixture[] = [];
  const isUndrawn = placeholderTest(fixtures);
  let undrawn = 0;
  for (const fixture of fixtures) {
    const { line } = fixture;
    const text = `${fixture.teamA} - ${fixture.teamB}`;
    try {
      const teamA = parseTeam(fixture.teamA, "teamA", line);
      const teamB = parseTeam(fixture.teamB, "teamB", line);
      if (isUndrawn(teamA) || isUndrawn(teamB)) undrawn++;
      else if (teamKey(teamA) === teamKey(teamB)) problems.push(problemWith(fixture, "invalid_team", text));
      else drawn.push({ ...fixture, teamA, teamB });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(
        problemWith(fixture, error.code === "team_required" ? "missing_team" : "invalid_team", text),
      );
    }
  }
  return { drawn: withoutCountryCodes(drawn), undrawn };
}

/** A code stays only where it tells two clubs apart, as with the Nacional of Uruguay and of Paraguay. */
function withoutCountryCodes(fixtures: readonly Fixture[]): Fixture[] {
  const bare = (name: string) => name.replace(COUNTRY_CODE, "");
  const names = [...new Set(fixtures.flatMap(({ teamA, teamB }) => [teamA, teamB]))];
  const namesakes = groupBy(names, (name) => teamKey(bare(name)));
  const shorten = (name: string) =>
    new Set(namesakes.get(teamKey(bare(name)))?.map(teamKey)).size === 1 ? bare(name) : name;
  const short = new Map(names.map((name) => [name, shorten(name)]));
  return fixtures.map((fixture) => ({
    ...fixture,
    teamA: short.get(fixture.teamA) ?? fixture.teamA,
    teamB: short.get(fixture.teamB) ?? fixture.teamB,
  }));
}
