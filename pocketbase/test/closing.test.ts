import { readSheet } from "@quiniela/scoring-engine";
import { memberId } from "@quiniela/test-rig";
import { beforeAll, describe, expect, test } from "vitest";
import { follow } from "./follow";
import {
  edit,
  fromNow,
  HOUR,
  lastLogEntry,
  outcome,
  reread,
  rigForFile,
  savePicks,
  scoreText,
  sheetOf,
  storedPicks,
  sync,
} from "./requests";
import { createOperator, passTime, SQL_ROUTE } from "./sql-route";

const rig = rigForFile({ files: SQL_ROUTE });
let players;
let ana;
let pau;

beforeAll(async () => {
  players = await Promise.all([1, 2, 3, 4].map(() => rig.register()));
  [ana, pau] = players;
});

/** A jornada that Ana has picked, whose deadline has passed with no request since. */
async function pastDeadline() {
  const jornada = await rig.createJornada();
  await savePicks(ana, jornada, ["2-1"]);
  await passTime(rig, jornada);
  return jornada;
}

describe("the deadline", () => {
  test("is one instant, whatever zone it was written in", async () => {
    const summer = await rig.createJornada({ date: "2126-10-20T21:00:00+02:00" });
    const winter = await rig.createJornada({ date: "2126-11-03T21:00:00+01:00" });
    expect([summer.date, winter.date]).toEqual(["2126-10-20T19:00:00.000Z", "2126-11-03T20:00:00.000Z"]);
  });

  test("refuses a late save, and leaves the stored pick", async () => {
    const jornada = await pastDeadline();
    expect(await outcome(savePicks(ana, jornada, ["0-0"]))).toBe("400 jornada_closed");
    expect(await storedPicks(ana, jornada)).toEqual(["2-1", undefined, undefined]);
  });

  test("is announced by a job that runs each minute, when nobody asks", async () => {
    const { crons } = await createOperator(rig);
    expect(await crons.getFullList()).toContainEqual({ id: "closeDueJornadas", expression: "* * * * *" });
    const live = await follow(pau, ["jornadas/*"]);
    const { id } = await pastDeadline();

    await crons.run("closeDueJornadas");
    const { record } = await live.heard(
      "jornadas/*",
      (event) => event.record.id === id && event.record.isClosed,
    );
    expect(record.sheetHash).not.toBe("");
  });

  const count = async (collection, filter) =>
    (await pau.collection(collection).getFullList({ filter })).length;
  const READERS = {
    "a view": async (jornada) => (await reread(pau, jornada)).isClosed,
    "a list of closed ones": async ({ id }) =>
      (await count("jornadas", `id = "${id}" && isClosed = true`)) === 1,
    "a list of picks": async ({ id }) => (await count("predictions", `jornadaId = "${id}"`)) === 1,
    "a view of a pick": async ({ matches }) =>
      (await outcome(pau.collection("predictions").getOne(`${memberId(ana)}_${matches[0].id}`))) ===
      "accepted",
    "a sync": async ({ id }) => (await sync(pau)).jornadas.find((jornada) => jornada.id === id).isClosed,
    "the sheet": async (jornada) => (await sheetOf(pau, jornada)).players.length === 1,
  };

  test.each(Object.keys(READERS))(
    "has closed the jornada for %s, when that is the first to ask",
    async (name) => {
      const jornada = await pastDeadline();
      const isClosed = () => READERS[name](jornada);
      expect(await Promise.all([isClosed(), isClosed(), isClosed()])).toEqual([true, true, true]);
    },
  );
});

describe("a closed jornada stays closed", () => {
  test("when its date goes into the past and back", async () => {
    const jornada = await rig.createJornada();
    await edit(rig.admin, jornada, { date: fromNow(-HOUR) });
    expect(await edit(rig.admin, jornada, { date: fromNow(HOUR) })).toMatchObject({ isClosed: true });
  });

  test("when its date is moved on after passing unnoticed", async () => {
    expect(await edit(rig.admin, await pastDeadline(), { date: fromNow(HOUR) })).toMatchObject({
      isClosed: true,
    });
  });

  test("when its only result is cleared", async () => {
    const jornada = await rig.createJornada();
    expect(await rig.enterResults(jornada, ["1-0"])).toMatchObject({ isClosed: true });
    expect(await rig.enterResults(jornada, [null])).toMatchObject({ isClosed: true });
  });
});

describe("reopening", () => {
  const reopen = (jornada, body) =>
    edit(rig.admin, jornada, { isClosed: false, revision: jornada.revision, ...body });

  test("hides the picks again, lets them change and says who did it", async () => {
    const jornada = await rig.createJornada();
    await savePicks(ana, jornada, ["2-1"]);
    const closed = await rig.close(jornada);

    expect(await reopen(closed)).toMatchObject({ isClosed: false, sheetHash: "", reopened: { by: "Admin" } });
    expect(await lastLogEntry(pau)).toMatchObject({ actor: "Admin", action: "jornada_reopened" });
    expect(await outcome(sheetOf(pau, jornada))).toBe("403 jornada_open");

    await savePicks(ana, jornada, ["0-0"]);
    expect((await rig.close(jornada)).sheetHash).not.toBe(closed.sheetHash);
    expect((await sheetOf(pau, jornada)).picks).toEqual({ [jornada.matches[0].id]: "0-0" });
  });

  test("needs the current revision, a future date and no result", async () => {
    const late = await rig.createJornada({ date: fromNow(-HOUR) });
    const date = fromNow(HOUR);
    expect(await outcome(reopen(late, { date, revision: undefined }))).toBe("409 stale_revision");
    expect(await outcome(reopen(late))).toBe("400 reopen_needs_future_date");
    expect(await outcome(reopen(late, { date }))).toBe("accepted");
    expect(await outcome(reopen(await rig.enterResults(late, ["1-0"])))).toBe("400 reopen_has_results");
  });
});

test.each([
  ["the deadline", (jornada) => edit(rig.admin, jornada, { date: fromNow(100) })],
  ["the admin's close", (jornada) => rig.close(jornada)],
  ["a first result", (jornada) => rig.enterResults(jornada, ["0-0"])],
])("each save in flight at %s is either refused or on the sheet that every reader gets", async (_, shut) => {
  const jornada = await rig.createJornada();
  await Promise.all(players.map((player) => savePicks(player, jornada, ["0-0"])));

  async function saveUntilRefused(player) {
    let accepted = "0-0";
    for (let save = 1; ; save++) {
      const pick = `${save % 100}-${Math.floor(save / 100)}`;
      const result = await outcome(savePicks(player, jornada, [pick]));
      if (result !== "accepted") return { result, accepted, sheet: await sheetOf(player, jornada) };
      accepted = pick;
    }
  }
  const [savers] = await Promise.all([Promise.all(players.map(saveUntilRefused)), shut(jornada)]);

  const everyone = players.map((player) => ({ id: memberId(player) }));
  for (const { result, sheet } of savers) {
    expect(result).toBe("400 jornada_closed");
    const { picks } = readSheet(sheet, everyone)(jornada.matches[0].id);
    expect(picks.map(({ score }) => scoreText(score))).toEqual(savers.map(({ accepted }) => accepted));
  }
});
