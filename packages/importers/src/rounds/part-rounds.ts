import { DAY, type Fixture, startOf } from "../fixture";
import { groupBy } from "../group-by";
import type { Answers, Question } from "../reading";
import { teamKey } from "../team-key";
import type { RoundFixtures } from "./group-rounds";
import { inDateOrder } from "./split-fixtures";

/** Longer than any round's own pause: a first leg is spread over two weeks. */
const LONG_PAUSE = 21 * DAY;
const ONE_WEEKEND = 4 * DAY;

/** Parts each round that holds two competitions, or matches weeks apart that were not just moved. */
export function partRounds(
  rounds: readonly RoundFixtures[],
  { longRound }: Answers,
  questions: Question[],
): RoundFixtures[] {
  const outings = groupBy(
    rounds
      .flatMap(({ fixtures }) => fixtures)
      .flatMap((fixture) => teamsOf(fixture).map((team) => ({ team, time: timeOf(fixture) }))),
    ({ team }) => team,
  );

  /** A postponed or advanced match's teams go on with the competition in the meantime. */
  function isMoved(run: readonly Fixture[], main: readonly Fixture[]): boolean {
    const [from = 0, to = 0] = [timeOf(run[0]), timeOf(main[0])].sort((a, b) => a - b);
    const own = new Set([...run, ...main].map(timeOf));
    const playsBetween = (team: string) =>
      outings.get(team)?.some(({ time }) => time > from && time < to && !own.has(time));
    return run.flatMap(teamsOf).every(playsBetween) && (isFew(run, main) || !shareTeams([run, main]));
  }

  function byDates(whole: RoundFixtures): RoundFixtures[] {
    const runs = runsOf(
      whole.fixtures.filter(({ status }) => !status),
      LONG_PAUSE,
    );
    const [main = []] = [...runs].sort((a, b) => b.length - a.length);
    const strays = runs.filter((run) => run !== main && !isMoved(run, main));
    const [first] = strays[0] ?? [];
    if (!first) return [whole];

    const assumed = strays.flat().length === 1 || isFew(strays.flat(), main) ? "together" : "apart";
    const text = `${first.teamA} - ${first.teamB}`;
    if (!longRound && !questions.some(({ code }) => code === "longRound")) {
      questions.push({ code: "longRound", assumed, line: first.line, text, detail: whole.label });
    }
    if ((longRound ?? assumed) === "together") return [whole];
    const apart = new Set(strays.flat());
    return runs
      .filter((run) => run === main || strays.includes(run))
      .map((run, index) => ({
        ...whole,
        fixtures: run === main ? whole.fixtures.filter((fixture) => !apart.has(fixture)) : run,
        part: index === 0 ? whole.part : [whole.part, index + 1].filter(Boolean).join(" "),
      }));
  }

  return rounds.flatMap(byCompetition).flatMap(byDates);
}

/** A pool's matchday may draw on two divisions, as long as they play on one weekend. */
function byCompetition(whole: RoundFixtures): RoundFixtures[] {
  const parts = [...groupBy(whole.fixtures, ({ competition = "" }) => teamKey(competition)).values()];
  const firsts = parts.flatMap((fixtures) => inDateOrder(fixtures, startOf).slice(0, 1));
  const isOneWeekend = runsOf(firsts, ONE_WEEKEND)[0]?.length === parts.length;
  if (parts.length === 1 || whole.label === "" || (isOneWeekend && !shareTeams(parts))) return [whole];
  return parts.map((fixtures) => ({ ...whole, fixtures, part: fixtures[0]?.competition }));
}

/** The fixtures that have a date, in runs with no longer `pause`. */
function runsOf(fixtures: readonly Fixture[], pause: number): Fixture[][] {
  const runs: Fixture[][] = [];
  for (const fixture of inDateOrder(fixtures.filter(startOf), startOf)) {
    const run = runs.at(-1);
    if (run && timeOf(fixture) - timeOf(run.at(-1)) <= pause) run.push(fixture);
    else runs.push([fixture]);
  }
  return runs;
}

function isFew(some: readonly Fixture[], others: readonly Fixture[]): boolean {
  return some.length * 3 <= others.length;
}

function shareTeams(parts: readonly (readonly Fixture[])[]): boolean {
  const teams = parts.flatMap((part) => [...new Set(part.flatMap(teamsOf))]);
  return new Set(teams).size < teams.length;
}

export function teamsOf({ teamA, teamB }: Fixture): string[] {
  return [teamKey(teamA), teamKey(teamB)];
}

function timeOf(fixture?: Fixture): number {
  return Date.parse((fixture && startOf(fixture)) ?? "");
}
