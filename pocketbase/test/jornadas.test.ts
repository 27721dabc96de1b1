import { memberId } from "@quiniela/test-rig";
import { beforeAll, describe, expect, test } from "vitest";
import { follow } from "./follow";
import {
  edit,
  lastLogEntry,
  outcome,
  reasonOf,
  reread,
  rigForFile,
  savePicks,
  scoreText,
  sheetOf,
  storedPicks,
} from "./requests";

const rig = rigForFile();
let ana;

beforeAll(async () => {
  ana = await rig.register();
});

const MATCH = { teamA: "A", teamB: "B" };
const resultsOf = ({ matches }) => matches.map(({ result }) => scoreText(result));

describe("creating", () => {
  test("twice at once makes one jornada", async () => {
    const create = () => outcome(rig.createJornada({ name: "Twice", matches: 18 }));
    expect(new Set(await Promise.all([create(), create()]))).toEqual(new Set(["400 name_taken", "accepted"]));

    const stored = await ana.collection("jornadas").getFullList({ filter: "name = 'Twice'" });
    expect(stored.map(({ matches }) => new Set(matches.map(({ id }) => id)).size)).toEqual([18]);
  });

  test("takes a name in another case or spacing for the same name", async () => {
    await rig.createJornada({ name: "Última jornada" });
    expect(await outcome(rig.createJornada({ name: " última  JORNADA " }))).toBe("400 name_taken");
    expect(await outcome(edit(rig.admin, await rig.createJornada(), { name: "ÚLTIMA JORNADA" }))).toBe(
      "400 name_taken",
    );
  });

  test.each([
    [{ name: " " }, { code: "name_required", field: "name" }],
    [{ type: "Friendly" }, { code: "unknown_type", field: "type" }],
    [{ date: "2126-10-20 21:00:00" }, { code: "invalid_date", field: "date" }],
    [{ date: "2126-04-31T21:00:00Z" }, { code: "invalid_date", field: "date" }],
    [{ matches: [] }, { code: "matches_required", field: "matches" }],
    [{ matches: [MATCH, { teamA: "A" }] }, { code: "team_required", field: "teamB", match: 2 }],
    [
      { matches: [{ ...MATCH, kickoff: "2020-01-01T21:00:00Z" }] },
      { code: "date_after_kickoff", field: "date", match: 1 },
    ],
    [{ seasonId: "nosuchseason000" }, { code: "not_found" }],
  ])("with %j names the cause", async (given, reason) => {
    expect(await reasonOf(rig.createJornada(given))).toEqual(reason);
  });

  test("ignores what only the server writes", async () => {
    const matches = [{ ...MATCH, id: "mine", result: { teamA: 1, teamB: 0 } }];
    const jornada = await rig.createJornada({ matches, revision: 9, sheetHash: "x", reopened: { by: "X" } });
    expect(jornada).toMatchObject({ isClosed: false, revision: 1, sheetHash: "", reopened: null });
    expect(jornada.matches).toEqual([{ ...MATCH, id: expect.stringMatching(/^m\d{13}$/) }]);
  });
});

describe("editing matches", () => {
  test("cannot bring in the match of a closed jornada, nor one id twice", async () => {
    const closed = await rig.createJornada();
    await savePicks(ana, closed, ["2-1"]);
    await rig.close(closed);

    const copy = await rig.createJornada({ matches: closed.matches });
    const [kept] = copy.matches;
    const edited = await edit(rig.admin, copy, { matches: [kept, kept, closed.matches[0]], revision: 1 });
    await savePicks(ana, edited, ["0-0", "0-0", "0-0"]);

    expect(new Set([...closed.matches, ...edited.matches].map(({ id }) => id)).size).toBe(6);
    expect(await storedPicks(ana, closed)).toEqual(["2-1", undefined, undefined]);
  });

  test("takes a removed match's picks off the sheet, and keeps the rest", async () => {
    const jornada = await rig.createJornada();
    await savePicks(ana, jornada, ["1-0", "2-0", "3-0"]);
    const { matches, revision, sheetHash } = await rig.close(jornada);
    const edited = await edit(rig.admin, jornada, { matches: [matches[2], matches[0]], revision });

    expect(edited.sheetHash).not.toBe(sheetHash);
    expect(await storedPicks(ana, jornada)).toEqual(["1-0", undefined, "3-0"]);
    expect((await sheetOf(ana, jornada)).picks).toEqual({ [matches[0].id]: "1-0", [matches[2].id]: "3-0" });
    expect((await lastLogEntry(ana)).details).toMatchObject({ fields: ["matches"], removedPicks: 1 });
  });

  test.each([undefined, 0, 2, "1"])("is refused with the revision %j", async (revision) => {
    const jornada = await rig.createJornada();
    expect(await outcome(edit(rig.admin, jornada, { matches: [MATCH], revision }))).toBe(
      "409 stale_revision",
    );
    expect((await reread(ana, jornada)).matches).toEqual(jornada.matches);
  });

  test("never changes a result", async () => {
    const jornada = await rig.enterResults(await rig.createJornada({ matches: 2 }), ["1-0"]);
    const [first, second] = jornada.matches;
    const matches = [
      { ...first, teamA: "Renamed", result: null },
      { ...second, result: first.result },
    ];
    const edited = await edit(rig.admin, jornada, { matches, revision: jornada.revision });
    expect([edited.matches[0].teamA, ...resultsOf(edited)]).toEqual(["Renamed", "1-0", undefined]);
  });
});

test("an edit may come as a form, as the dashboard sends it", async () => {
  const jornada = await rig.createJornada();
  const form = new FormData();
  const fields = {
    isClosed: true,
    date: "2126-10-20 19:00:00",
    revision: 1,
    matches: JSON.stringify([MATCH]),
  };
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  expect(await edit(rig.admin, jornada, form)).toMatchObject({
    isClosed: true,
    date: "2126-10-20 19:00:00.000Z",
    matches: [MATCH],
  });
});

describe("a stale tab", () => {
  test("renames a jornada without undoing its close or its result", async () => {
    const stale = await rig.createJornada({ matches: 1 });
    await rig.enterResults(stale, ["1-0"]);

    expect(await outcome(edit(rig.admin, stale, { ...stale, name: "All" }))).toBe("409 stale_revision");
    const renamed = await edit(rig.admin, stale, { name: "Stale", matches: stale.matches, revision: 1 });
    expect([renamed.name, renamed.isClosed, ...resultsOf(renamed)]).toEqual(["Stale", true, "1-0"]);
  });

  test("loses nothing when renames and results race", async () => {
    const jornada = await rig.createJornada({ matches: 12 });
    await Promise.all(
      jornada.matches.flatMap((_, index) => [
        edit(rig.admin, jornada, { name: `Race ${index}` }),
        rig.enterResults(jornada, [...Array.from({ length: index }), `${index}-0`]),
      ]),
    );
    const stored = await reread(ana, jornada);
    expect(stored).toMatchObject({ isClosed: true, revision: 25 });
    expect(resultsOf(stored)).toEqual(jornada.matches.map((_, index) => `${index}-0`));
  });
});

describe("a save of results", () => {
  test("is one realtime event, which names the sheet, and one entry in the log", async () => {
    const jornada = await rig.createJornada({ matches: [MATCH, MATCH] });
    const live = await follow(ana, ["jornadas/*", "log/*"]);
    await rig.enterResults(jornada, ["2-1"]);

    const { record: entry } = await live.heard("log/*", ({ record }) => record.action === "results_changed");
    expect(entry.actor).toBe("Admin");
    expect(entry.details.changes).toEqual([{ ...MATCH, from: null, to: { teamA: 2, teamB: 1 } }]);
    const { record } = await live.heard("jornadas/*", ({ action }) => action === "update");
    expect(record).toMatchObject({ isClosed: true, revision: 2, sheetHash: expect.stringMatching(/\w{16}/) });
    // Each event is a write, and each write raises the revision.
    expect((await reread(ana, jornada)).revision).toBe(2);
  });

  test("ends a postponement, but not a voiding", async () => {
    const matches = ["postponed", "postponed", "void"].map((status) => ({ ...MATCH, status }));
    const jornada = await rig.enterResults(await rig.createJornada({ matches }), ["1-0", null, "1-0"]);
    expect(jornada.matches.map(({ status }) => status)).toEqual([undefined, "postponed", "void"]);
  });

  test("with one bad score stores nothing and closes nothing", async () => {
    const jornada = await rig.createJornada();
    expect(await outcome(rig.enterResults(jornada, ["1-0", "100-0"]))).toBe("400 invalid_score");
    expect(await reread(ana, jornada)).toMatchObject({ isClosed: false, revision: 1 });
  });
});

test("deleting a jornada takes its picks and its sheet with it", async () => {
  const jornada = await rig.createJornada({ name: "Doomed" });
  await savePicks(ana, jornada, ["2-1"]);
  await rig.close(jornada);
  await rig.admin.collection("jornadas").delete(jornada.id);

  const pick = ana.collection("predictions").getOne(`${memberId(ana)}_${jornada.matches[0].id}`);
  expect(await outcome(pick)).toBe("404");
  expect(await outcome(sheetOf(ana, jornada))).toBe("404 not_found");
  expect(await lastLogEntry(ana)).toEqual({
    actor: "Admin",
    action: "jornada_deleted",
    details: { jornada: "Doomed" },
  });
});
