import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { IDS, settle, smallSeason, tableOf, withSheet } from "../../test/small-seasons";
import { builtInRulesets, classic, createScorer, outcomeOf } from "../index";
import { titleRace } from "./title-race";

const score = (teamA, teamB) => ({ teamA, teamB });
const resultsOf = (goals) => goals.flatMap((teamA) => goals.map((teamB) => score(teamA, teamB)));
const idsOf = (players) => players.map(({ id }) => id).sort();
const winnersOf = (season, jornadas) => idsOf(tableOf(season, jornadas).filter(({ rank }) => rank === 1));
const pickFor = ({ pick }, result) => (pick === "score" ? result : { outcome: outcomeOf(result) });
const everyOneOf = (choices) =>
  choices.reduce(
    (sofar, options) => sofar.flatMap((list) => options.map((option) => [...list, option])),
    [[]],
  );

/** The season's last jornada, with its first matches in these states and no longer played. */
function withLeft(season, states) {
  const last = season.jornadas.at(-1);
  const matches = last.matches.map((match, index) =>
    states[index] ? { ...match, result: undefined, status: undefined, ...states[index] } : match,
  );
  return { played: season.jornadas.slice(0, -1), pending: withSheet({ ...last, matches }) };
}

function raceOf(season, { played, pending }, toCreate = []) {
  const { pick, hasJokers } = season;
  return titleRace(settle(season, played), { pick, hasJokers, pending: [pending], toCreate });
}

function expectSound(race, winners) {
  expect(idsOf(race.contenders)).toEqual(expect.arrayContaining([...new Set(winners.flat())]));
  if (race.isDecided) expect(new Set(winners.map(String))).toEqual(new Set([String(idsOf(race.contenders))]));
}

describe("against every ending", () => {
  test("with one locked match left, an exact answer is just those who win with some result and some entries", () => {
    const results = resultsOf([0, 1, 2, 3, 4, 5, 7, 40]);
    const kinds = new Set();
    const property = fc.property(smallSeason, (season) => {
      const left = withLeft(season, [{}]);
      const [match, ...others] = left.pending.matches;
      const ways = results.flatMap((result) => {
        const entries = [undefined, pickFor(season, result), pickFor(season, score(0, 9))];
        return everyOneOf(match.picks.map((pick) => (pick ? [pick] : entries))).map((picks) => ({
          ...match,
          picks,
          result,
        }));
      });
      const winners = [match, ...ways].map((way) =>
        winnersOf(season, [...left.played, withSheet({ ...left.pending, matches: [way, ...others] })]),
      );
      const race = raceOf(season, left);
      expectSound(race, winners);
      if (race.isExact) expect(new Set(idsOf(race.contenders))).toEqual(new Set(winners.flat()));
      const hasGap = match.picks.includes(undefined);
      kinds.add(`${race.isDecided ? "decided" : race.isExact ? "exact" : "bound"} ${hasGap}`);
    });
    fc.assert(property, { seed: 12, numRuns: 100 });
    expect(kinds.size).toBe(6);
  });

  /** How a match may be played if all goes right for one player. Hidden picks are still anybody's to change. */
  function waysFor(season, match, seat, playsVoid) {
    if (match.status === "void" ? !playsVoid : match.result) return [match];
    const own = match.isHidden ? undefined : match.picks[seat];
    const results = [own?.teamA === undefined ? score(0, 0) : own, score(1, 0), score(0, 1), score(40, 0)];
    const played = results.map((result) => {
      const rivals = match.isHidden
        ? IDS.map(() => pickFor(season, result.teamA ? score(0, 1) : score(1, 0)))
        : match.picks;
      const picks = rivals.with(seat, own ?? pickFor(season, result));
      const jokers = match.isHidden || match.status ? [] : match.jokers;
      return { picks, jokers, result, takesJoker: match.isHidden || match.status };
    });
    return [...played, { ...match, status: "void", jokers: [] }];
  }

  /** The player's joker goes on a match where it may be unseen, unless a match that counts has it. */
  function withFreeJoker({ hasJokers }, matches, seat) {
    const isSpent = matches.some(({ jokers, status }) => !status && jokers.includes(seat));
    if (!hasJokers || isSpent || matches.length < 2) return [matches];
    const doubled = matches.flatMap((match, index) =>
      match.takesJoker ? [matches.with(index, { ...match, jokers: [seat] })] : [],
    );
    return [matches, ...doubled];
  }

  test("with matches hidden, locked, void or not created, nobody who is called out wins", () => {
    const state = fc.constantFrom(
      {},
      { isHidden: true },
      { status: "void" },
      { status: "void", isHidden: true },
    );
    const seen = new Set();
    const states = fc.array(state, { minLength: 1, maxLength: 2 });
    const property = fc.property(
      smallSeason,
      states,
      fc.constantFrom(0, 0, 0, 1, 2),
      (season, states, uncreated) => {
        const left = withLeft(season, states);
        const type = "Fase de Liga";
        const race = raceOf(season, left, [{ type, matches: uncreated, jornadas: 0 }]);
        const winners = IDS.flatMap((_, seat) => {
          const unseen = { picks: [], jokers: [], isHidden: true };
          const created = waysFor(season, unseen, seat).flatMap((way) =>
            withFreeJoker(season, Array(uncreated).fill(way), seat).slice(-1),
          );
          const ways = everyOneOf(
            left.pending.matches.map((match) => waysFor(season, match, seat, !race.restsOnVoid)),
          )
            .flatMap((matches) => withFreeJoker(season, matches, seat))
            .map((matches) => withSheet({ ...left.pending, matches }));
          const lasts = uncreated ? created.map((matches) => [withSheet({ type, matches })]) : [[]];
          return ways.flatMap((way) =>
            lasts.map((last) => winnersOf(season, [...left.played, way, ...last])),
          );
        });
        expectSound(race, winners);
        if (race.contenders.length < IDS.length)
          seen.add(`${season.pick} ${season.hasJokers} ${race.restsOnVoid}`);
      },
    );
    fc.assert(property, { seed: 13, numRuns: 250 });
    expect(seen.size).toBe(8);
  });
});

function verdictOf(scores, { ruleset = classic, pending = [], toCreate = {}, ...game }) {
  const players = IDS.slice(0, scores.length).map((id) => ({ id, name: id }));
  const tally = scores.map((score) => ({ score, exactMatches: 0, outcomeMatches: 0, goalError: 0 }));
  const race = titleRace(
    { scorer: createScorer(ruleset), players, tallies: [tally] },
    {
      pick: "score",
      hasJokers: false,
      ...game,
      pending: pending.map(withSheet),
      toCreate: Object.entries(toCreate).map(([type, matches]) => ({ type, matches, jornadas: 0 })),
    },
  );
  const claim = race.isDecided ? "champion" : race.isExact ? "exactly" : "at most";
  return `${claim} ${idsOf(race.contenders)}${race.restsOnVoid ? " if void" : ""}`;
}

const [home, away] = [score(1, 0), score(0, 1)];
const final = (match) => ({ pending: [{ type: "Final", matches: [match] }] });

test("a final that is not created yet keeps in whoever it could bring level", () => {
  expect(verdictOf([200, 125, 124], { toCreate: { Final: 1 } })).toBe("at most ana,eva");
  expect(verdictOf([200, 124, 124], { toCreate: { Final: 1 }, hasJokers: true })).toBe("champion ana");
  expect(verdictOf([200, 200, 199], { toCreate: { Final: 0 } })).toBe("champion ana,eva");
});

test("it pays less in 1X2, and more with a rule by degree", () => {
  expect(verdictOf([200, 160, 159], { toCreate: { Final: 1 }, pick: "outcome" })).toBe("at most ana,eva");
  const ruleset = builtInRulesets.find(({ id }) => id === "underdog");
  expect(verdictOf([200, 176, 175], { toCreate: { Final: 1 }, ruleset })).toBe("at most ana,eva");
});

test("nobody is out of a season of unknown length, or champion while a newcomer could pass them", () => {
  expect(verdictOf([9000, 0], { toCreate: { Final: Number.POSITIVE_INFINITY } })).toBe("at most ana,eva");
  expect(verdictOf([8], { toCreate: { Final: 1 } })).toBe("at most ana");
  expect(verdictOf([8, 0], final({ picks: [home, home] }))).toBe("exactly ana");
});

test("a player who picked the final as the leader did cannot catch them", () => {
  expect(verdictOf([200, 199, 130], final({ picks: [home, home, away] }))).toBe("exactly ana,pau");
});

test("a player with no pick of a closed final is in, since the organiser may enter one", () => {
  expect(verdictOf([184, 154, 108], final({ picks: [home] }))).toBe("exactly ana,eva");
});

test("a verdict says that it rests on a void match only if playing it could change it", () => {
  expect(verdictOf([184, 154], final({ picks: [home, away], status: "void" }))).toBe("champion ana if void");
  expect(verdictOf([184, 108], final({ picks: [home, away], status: "void" }))).toBe("champion ana");
});

test("a joker counts until its match is played, and the answer is the same wherever it is hidden", () => {
  const semis = (first, second) => ({
    hasJokers: true,
    pending: [
      {
        type: "Semis",
        matches: [
          { picks: [away, away], result: home, ...first },
          { isHidden: true, ...second },
        ],
      },
    ],
  });
  expect(verdictOf([300, 200], semis({}, { picks: [] }))).toBe("at most ana,eva");
  expect(verdictOf([300, 200], semis({}, { picks: [home, home], jokers: [0] }))).toBe("at most ana,eva");
  expect(verdictOf([300, 200], semis({ jokers: [1] }, { picks: [] }))).toBe("champion ana");
});
