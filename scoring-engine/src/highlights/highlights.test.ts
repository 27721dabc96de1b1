import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { builtInRulesets } from "../built-in";
import { createSheet } from "../create-sheet";
import { classic } from "../rulesets/classic";
import { createScorer } from "../scorer";
import { rankHistory } from "../standings";
import { tallyJornada } from "../tally";
import { bestCall, headToHead, jornadaRecord, recapOf } from "./index";

const PLAYERS = ["Ana", "Eva", "Pau", "Pol"].map((name) => ({ id: name, name }));
const scorer = createScorer(classic);
const names = (players) => players.map(({ name }) => name).join(" ");
const scoreOf = (text) => ({ teamA: Number(text[0]), teamB: Number(text[2]) });

/** Each match is its result and then the picks of Ana, Eva, Pau and Pol. A dot is no pick. */
function jornadaOf(...lines) {
  const rows = lines.map((line) => line.split(" "));
  const predictions = rows.flatMap(([, ...picks], match) =>
    picks.flatMap((pick, seat) =>
      pick.includes("-") ? [{ playerId: PLAYERS[seat].id, matchId: `m${match}`, score: scoreOf(pick) }] : [],
    ),
  );
  const matches = rows.map(([result], index) => ({
    id: `m${index}`,
    result: scoreOf(result),
    ...(result.endsWith("void") && { status: "void" }),
  }));
  return { type: "Fase de Liga", matches, sheet: createSheet(predictions) };
}

function recapOfLast(...jornadas) {
  const tallies = jornadas.map((jornada) => tallyJornada(scorer, PLAYERS, jornada));
  const tables = rankHistory(scorer, PLAYERS, tallies);
  const [jornada, tally] = [jornadas.at(-1), tallies.at(-1)];
  return recapOf({
    scorer,
    players: PLAYERS,
    jornada,
    tally,
    before: tables.at(-2) ?? [],
    after: tables.at(-1),
  });
}

const recordsOf = (id, jornadas) => jornadas.map((jornada) => jornadaRecord(scorer, PLAYERS, jornada)(id));

describe("a recap", () => {
  test("names everyone who shares the top score, and every holder of the first three ranks", () => {
    const recap = recapOfLast(jornadaOf("2-1 1-0 2-1 2-1 3-0"));
    expect([names(recap.winners), recap.winningScore]).toEqual(["Eva Pau", 8]);
    expect(recap.top.map(({ rank, players, score }) => `${rank} ${names(players)} ${score}`)).toEqual([
      "1 Eva Pau 8",
      "3 Ana Pol 4",
    ]);
  });

  test("has no winner when nobody scored, and no climb when nobody rose", () => {
    const first = jornadaOf("2-1 2-1 1-0");
    expect(recapOfLast(first).climbs).toEqual([]);
    expect(recapOfLast(first, jornadaOf("0-0 1-0 1-0"))).toMatchObject({ winners: [], climbs: [] });
  });

  test("names everyone who rose the most places", () => {
    const { climbs } = recapOfLast(jornadaOf("2-1 2-1 1-0"), jornadaOf("0-0 . . 0-0 0-0"));
    expect(climbs.map(({ name, from, to }) => `${name} ${from}>${to}`)).toEqual(["Pau 3>1", "Pol 3>1"]);
  });

  test("puts the only right outcome before the only exact score", () => {
    const { loneCalls } = recapOfLast(jornadaOf("2-1 2-1 1-0 0-0", "0-3 1-0 1-0 0-1"));
    expect(loneCalls.map(({ player, matchId }) => `${player.name} ${matchId}`)).toEqual(["Pau m1", "Ana m0"]);
  });

  test("finds no lone call in a shared one, a void match or a match that one player picked", () => {
    expect(recapOfLast(jornadaOf("2-1 2-1 2-1 0-0", "1-0void 1-0 0-0", "1-1 1-1")).loneCalls).toEqual([]);
  });
});

describe("a player's record", () => {
  test("has the engine's points and hits, under every ruleset", () => {
    const score = fc.tuple(fc.nat(3), fc.nat(3)).map((goals) => goals.join("-"));
    const picks = fc.array(fc.option(score, { nil: "." }), { maxLength: 4 });
    const lines = fc.array(fc.tuple(score, picks).map((parts) => parts.flat().join(" ")));
    fc.assert(
      fc.property(fc.constantFrom(...builtInRulesets), lines, (ruleset, matches) => {
        const [own, jornada] = [createScorer(ruleset), jornadaOf(...matches)];
        const records = PLAYERS.map(({ id }) => jornadaRecord(own, PLAYERS, jornada)(id));
        expect(tallyJornada(own, PLAYERS, jornada)).toMatchObject(
          records.map(({ score, calls }) => ({
            score,
            exactMatches: calls.filter(({ hit }) => hit === "exact").length,
          })),
        );
      }),
      { seed: 7 },
    );
  });

  test("is empty for someone who is not a player", () => {
    expect(recordsOf("nobody", [jornadaOf("2-1 2-1")])).toEqual([{ played: 1, calls: [], score: 0 }]);
  });

  test("has as its best call the rarest right one, and none if all were wrong", () => {
    const jornada = jornadaOf("1-0 1-0 1-0 1-0 0-0", "0-2 0-1 1-0 1-0 1-0", "3-3 1-0 1-0 1-0 1-0");
    expect(bestCall(recordsOf("Ana", [jornada])[0].calls)).toMatchObject({ matchId: "m1", points: 4 });
    expect(bestCall(recordsOf("Pol", [jornada])[0].calls)).toBeUndefined();
  });

  test("is compared with another only over the jornadas that both played", () => {
    const season = ["2-1 2-1 .", "2-1 2-1 1-0", "2-1 1-0 1-0", "2-1 0-0 1-0", "2-1 0-0 2-1"].map((line) =>
      jornadaOf(line),
    );
    expect(headToHead(recordsOf("Ana", season), recordsOf("Eva", season))).toEqual({
      won: 1,
      drawn: 1,
      lost: 2,
      bothPicked: 4,
      samePicks: 1,
    });
  });
});
