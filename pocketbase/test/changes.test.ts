import { askQuestion, memberId, sendChoices } from "@quiniela/test-rig";
import { beforeAll, describe, expect, test } from "vitest";
import {
  edit,
  editMatches,
  fromNow,
  get,
  HOUR,
  lastLogEntry,
  patch,
  post,
  reasonOf,
  reread,
  rigForFile,
  rowOf,
  scoreText,
  sheetOf,
  storedPicks,
  sync,
} from "./requests";

const rig = rigForFile();
const swapped = ({ teamA, teamB }) => ({ teamA: teamB, teamB: teamA });
const swap = (jornada, body) => editMatches(rig.admin, jornada, { 0: swapped(jornada.matches[0]) }, body);
const turn = async (jornada) =>
  swap(await reread(rig.admin, jornada), { turnRound: [jornada.matches[0].id] });
const dismiss = (client, id) => client.send(`/api/quiniela/point-moves/${id}`, { method: "DELETE" });
const undo = (id) => post(rig.admin, `deletions/${id}/undo`);

/** What each member is told, the latest first. They then dismiss it. */
function told(...members) {
  return Promise.all(
    members.map(async (member) => {
      const { moves } = await get(member, "point-moves");
      if (moves[0]) await dismiss(member, moves[0].entry.id);
      return moves.map(({ points, entry }) => `${points} ${entry.action}`);
    }),
  );
}

async function importInto(jornada, matches, choices) {
  const { season, jornadas } = await sync(rig.admin);
  const revisions = Object.fromEntries([season, ...jornadas].map(({ id, revision }) => [id, revision]));
  const read = [{ name: jornada.name, type: jornada.type, date: null, matches }];
  await post(rig.admin, "import", { seasonId: season.id, revisions, jornadas: read, choices });
}

let ana;
let pau;
let eva;

beforeAll(async () => {
  [ana, pau, eva] = await Promise.all(["Ana", "Pau", "Eva"].map((firstName) => rig.register({ firstName })));
});

describe("the log", () => {
  test("has the old and the new value of all that an edit changes", async () => {
    const [date, kickoff] = [fromNow(HOUR), fromNow(2 * HOUR)];
    const jornada = await rig.createJornada({
      matches: [
        { teamA: "Alfa", teamB: "Beta" },
        { teamA: "Gamma", teamB: "Delta" },
        { teamA: "Iota", teamB: "Kappa" },
      ],
    });
    const [first, , last] = jornada.matches;
    const matches = [{ ...first, teamB: "Zeta", kickoff }, last, { teamA: "Eta", teamB: "Theta" }];
    await edit(rig.admin, jornada, { type: "Final", date, matches, revision: jornada.revision });

    expect((await lastLogEntry(ana)).details).toEqual({
      jornada: jornada.name,
      fields: ["type", "date", "matches"],
      removedPicks: 0,
      statuses: [],
      from: { type: "Fase de Liga", date: jornada.date },
      to: { type: "Final", date },
      matches: [
        { from: { teamA: "Alfa", teamB: "Beta" }, to: { teamA: "Alfa", teamB: "Zeta", kickoff } },
        { to: { teamA: "Eta", teamB: "Theta" } },
        { from: { teamA: "Gamma", teamB: "Delta" } },
      ],
    });
  });

  test("has them for a kick-off that an import moves", async () => {
    const teams = { teamA: "Lambda", teamB: "Omega" };
    const [was, kickoff] = [fromNow(400 * HOUR), fromNow(410 * HOUR)];
    const jornada = await rig.createJornada({ matches: [{ ...teams, kickoff: was }] });
    await importInto(jornada, [{ ...teams, kickoff }]);

    const entry = await ana
      .collection("log")
      .getFirstListItem("action = 'jornada_edited'", { sort: "-@rowid" });
    expect(entry.details.matches).toEqual([{ from: { ...teams, kickoff: was }, to: { ...teams, kickoff } }]);
  });

  test("has them for the season's settings", async () => {
    const { season } = await sync(ana);
    await rig.play({ name: "Lliga", minutes: 120 });
    expect((await lastLogEntry(ana)).details).toEqual({
      season: "Lliga",
      fields: ["name", "minutes"],
      isPublic: false,
      from: { name: season.name, minutes: 90 },
      to: { name: "Lliga", minutes: 120 },
    });
  });
});

describe("a change that moves points", () => {
  /** Ana has the exact score of the first match, Pau its outcome and Eva neither. */
  async function played() {
    const jornada = await rig.createJornada();
    await rig.predict(ana, jornada, ["2-1", "1-0"]);
    await rig.predict(pau, jornada, ["1-0"]);
    await rig.predict(eva, jornada, ["0-0", "1-0"]);
    return rig.enterResults(jornada, ["2-1"]);
  }
  const scores = () => Promise.all([ana, pau, eva].map(async (player) => (await rowOf(player)).score));

  test.each([
    ["a correction", (jornada) => rig.enterResults(jornada, ["1-0"]), "results_changed"],
    ["a cleared result", (jornada) => rig.enterResults(jornada, [null]), "results_changed"],
    ["a void", (jornada) => editMatches(rig.admin, jornada, { 0: { status: "void" } }), "jornada_edited"],
    ["a type", (jornada) => edit(rig.admin, jornada, { type: "Final" }), "jornada_edited"],
    [
      "a removed match",
      ({ id, matches, revision }) => edit(rig.admin, { id }, { matches: matches.slice(1), revision }),
      "jornada_edited",
    ],
    ["a deletion", ({ id }) => rig.admin.collection("jornadas").delete(id), "jornada_deleted"],
  ])("by %s is told to those whose rows move, and by as much", async (_, change, action) => {
    const jornada = await played();
    expect(await told(ana, pau, eva)).toEqual([[], [], []]);
    const before = await scores();
    await change(jornada);
    const [forAna, forPau] = (await scores()).map((score, index) => score - before[index]);
    expect(await told(ana, pau, eva)).toEqual([[`${forAna} ${action}`], [`${forPau} ${action}`], []]);
  });

  test("leaves out a first result in the same save, and outlasts the dismissal of an earlier one", async () => {
    const jornada = await played();
    await rig.enterResults(jornada, ["3-3", "1-0"]);
    const { lastPointMove } = await sync(eva);
    const [{ points, entry }] = (await get(eva, "point-moves")).moves;
    expect([points, entry.id, entry.actor]).toEqual([4, lastPointMove, "Admin"]);

    await rig.enterResults(jornada, ["2-1"]);
    await dismiss(eva, lastPointMove);
    expect(await told(eva)).toEqual([["-4 results_changed"]]);
    expect((await sync(eva)).lastPointMove).toBeUndefined();
    await told(ana, pau);
  });

  test("is told when a deletion is undone, and when an import corrects a result", async () => {
    const teams = { teamA: "Sigma", teamB: "Tau" };
    const jornada = await rig.createJornada({ matches: [teams] });
    await rig.predict(ana, jornada, ["2-1"]);
    await importInto(jornada, [{ ...teams, result: { teamA: 2, teamB: 1 } }]);
    await rig.admin.collection("jornadas").delete(jornada.id);
    await undo(jornada.id);
    await importInto(jornada, [{ ...teams, result: { teamA: 0, teamB: 1 } }]);
    expect(await told(ana, pau)).toEqual([
      ["-8 results_changed", "8 jornada_restored", "-8 jornada_deleted"],
      [],
    ]);
  });

  test("is told for a bonus question too, but not of one more right choice", async () => {
    const question = await askQuestion(rig.admin);
    const decide = (...choices) => sendChoices(rig.admin, question, "result", choices);
    await sendChoices(ana, question, "answer", ["Reus"]);
    await sendChoices(pau, question, "answer", ["Olot"]);
    await decide("Reus");
    await decide("Reus", "Olot");
    await decide("Olot");
    await rig.admin.collection("questions").update(question.id, { points: 15 });
    expect((await lastLogEntry(ana)).details).toMatchObject({ from: { points: 10 }, to: { points: 15 } });
    await rig.admin.collection("questions").delete(question.id);
    expect(await told(ana, pau, eva)).toEqual([
      ["-10 question_result_changed"],
      ["-15 question_deleted", "5 question_edited"],
      [],
    ]);
  });
});

describe("a swap of home and away", () => {
  test("turns nothing unless it is asked to", async () => {
    const jornada = await rig.createJornada();
    await rig.predict(ana, jornada, ["2-1"]);
    await rig.enterResults(jornada, ["3-0"]);
    expect(scoreText((await swap(jornada)).matches[0].result)).toBe("3-0");
    expect((await storedPicks(ana, jornada))[0]).toBe("2-1");
    expect((await lastLogEntry(ana)).details.matches).toMatchObject([{ turnedRound: false }]);
  });

  test("turns that match's picks, result and sheet, a removed member's too, and moves no points", async () => {
    const leo = await rig.register();
    const jornada = await rig.createJornada();
    await rig.predict(ana, jornada, ["2-1", "1-0"]);
    await rig.predict(leo, jornada, ["4-0"]);
    await rig.enterResults(jornada, ["2-1", "1-0"]);
    await rig.admin.collection("users").delete(memberId(leo));
    const row = await rowOf(ana);

    const { matches } = await turn(jornada);
    expect(matches.map(({ result }) => scoreText(result))).toEqual(["1-2", "1-0", undefined]);
    expect((await sheetOf(pau, jornada)).picks).toEqual({ [matches[0].id]: "1-2", [matches[1].id]: "1-0" });
    expect((await lastLogEntry(ana)).details.matches).toMatchObject([{ turnedRound: true }]);
    expect([await rowOf(ana), await told(ana)]).toEqual([row, [[]]]);
    await undo(memberId(leo));
    expect((await storedPicks(leo, jornada))[0]).toBe("0-4");
  });

  test("cannot turn a match whose teams stay where they are", async () => {
    const jornada = await rig.createJornada();
    for (const turnRound of [[jornada.matches[1].id], ["m1"], true]) {
      expect(await reasonOf(swap(jornada, { turnRound }))).toEqual({
        code: "invalid_body",
        field: "turnRound",
      });
    }
    expect((await reread(ana, jornada)).matches).toEqual(jornada.matches);
  });

  test("turns a pick that was made before it, if the save says so", async () => {
    const jornada = await rig.createJornada();
    const [{ id }] = jornada.matches;
    async function stored(seenTurned) {
      const body = { scores: { [id]: { teamA: 2, teamB: 0 } }, seenTurned };
      return scoreText((await patch(ana, `jornadas/${jornada.id}/predictions`, body)).scores[id]);
    }
    await turn(jornada);
    expect([await stored([]), await stored([id]), await stored(undefined)]).toEqual(["0-2", "2-0", "2-0"]);
    await turn(jornada);
    expect([await stored([]), await stored([id])]).toEqual(["2-0", "0-2"]);
  });

  test("turns 1X2 picks and a live score", async () => {
    await rig.admin.collection("seasons").create({ name: "Signs", pick: "outcome" });
    const jornada = await rig.createJornada();
    for (const [player, sign] of [
      [ana, "1"],
      [pau, "X"],
      [eva, "2"],
    ])
      await rig.predict(player, jornada, [sign]);
    await rig.enterLive(await rig.close(jornada), ["1-0"]);

    expect(scoreText((await turn(jornada)).matches[0].live)).toBe("0-1");
    const signs = [ana, pau, eva].map(async (player) => (await storedPicks(player, jornada))[0]);
    expect(await Promise.all(signs)).toEqual(["2", "X", "1"]);
  });
});
