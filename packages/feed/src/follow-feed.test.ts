import { expect, test } from "vitest";
import { followFeed } from "./follow-feed";

const TEAMS = { teamA: "Vallès", teamB: "Norte" };
const DATE = "2025-09-16T19:00:00.000Z";
const JORNADA = { name: "Matchday 1", type: "Fase de Liga", date: DATE };
const SEASON = {
  jornadas: [{ ...JORNADA, id: "j1", isClosed: true, matches: [{ ...TEAMS, id: "m1", kickoff: DATE }] }],
  aliases: [],
  resultSources: {},
  types: [JORNADA.type],
  now: Date.parse("2025-09-17"),
};
const result = { teamA: 2, teamB: 0 };

function follow(match, date = DATE) {
  const matches = [{ ...TEAMS, kickoff: date, ...match }];
  return followFeed([{ ...JORNADA, isNamed: true, date, matches }], SEASON, {});
}

test("a sync of another year puts none of its results on this season's matches", () => {
  expect(follow({ result }, "2024-09-16T19:00:00.000Z").news).toBeUndefined();
  expect(follow({ result }).news).toHaveLength(1);
});

test("a result that waits for an admin is live meanwhile, though the match never was", () => {
  expect(follow({ result, isDoubtful: true })).toMatchObject({
    news: undefined,
    live: { j1: { m1: result } },
  });
});
