import { toScoreChanges } from "@quiniela/test-rig";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { HOUR, outcome, patch, reasonOf, rigForFile, savePicks, storedPicks, sync } from "./requests";

const rig = rigForFile();
let ana;
let jornada;
let saves = 0;

beforeAll(async () => {
  ana = await rig.register();
});

beforeEach(async () => {
  jornada = await rig.createJornada({ matches: 2 });
});

/** Sends picks that were chosen `ago`, from a device whose clock is `ahead`. */
function send(device, texts, { ago = 0, ahead = 0, after = 0, sequence = ++saves } = {}) {
  const scores = toScoreChanges(jornada, texts);
  const sentAt = Date.now() + ahead;
  const choices = Object.fromEntries(Object.keys(scores).map((id) => [id, { at: sentAt - ago, after }]));
  const timing = { device, sequence, sentAt, choices };
  return patch(ana, `jornadas/${jornada.id}/predictions`, { scores, timing });
}

test("a choice that arrives after a later one is named and left out, and the rest is stored", async () => {
  await send("laptop", ["3-1"]);
  expect(await send("phone", ["0-0", "2-2"], { ago: HOUR })).toEqual({
    scores: toScoreChanges(jornada, ["3-1", "2-2"]),
    overruled: [jornada.matches[0].id],
    savedAt: (await sync(ana)).savedAt,
  });
});

test("a removal is a choice like any other", async () => {
  await send("laptop", [null, "3-1"]);
  await send("phone", ["0-0", null], { ago: HOUR });
  expect(await storedPicks(ana, jornada)).toEqual([undefined, "3-1"]);
});

test("of two that both waited, the later choice stands though it arrives last", async () => {
  await send("laptop", ["3-1"], { ago: 2 * HOUR });
  await send("phone", ["0-0"], { ago: HOUR });
  expect(await storedPicks(ana, jornada)).toEqual(["0-0", undefined]);
});

test("one device's saves count in the order that they left it, whatever its clock does", async () => {
  await send("phone", ["2-2"], { sequence: 2, ago: HOUR });
  await send("phone", ["1-1"], { sequence: 1 });
  expect(await storedPicks(ana, jornada)).toEqual(["2-2", undefined]);
  await send("phone", ["3-3"], { sequence: 3, ago: 2 * HOUR });
  expect(await storedPicks(ana, jornada)).toEqual(["3-3", undefined]);
});

test("a clock that is ahead neither wins over a later choice nor blocks one", async () => {
  await send("laptop", ["3-1"]);
  await send("phone", ["0-0", "0-0"], { ago: HOUR, ahead: 24 * HOUR });
  expect(await storedPicks(ana, jornada)).toEqual(["3-1", "0-0"]);
  await send("phone", ["1-1"], { ago: -HOUR });
  await send("laptop", ["4-4"], { ahead: 1000 });
  expect(await storedPicks(ana, jornada)).toEqual(["4-4", "0-0"]);
});

test("a clock that is behind still wins over a save that its device had seen", async () => {
  const { savedAt } = await send("laptop", ["3-1"]);
  await send("phone", ["0-0"], { ahead: -24 * HOUR, after: savedAt });
  expect(await storedPicks(ana, jornada)).toEqual(["0-0", undefined]);
});

test("a save with no timing always stands, and is later than what was typed before it", async () => {
  await send("phone", ["1-1"]);
  await savePicks(ana, jornada, ["3-1"]);
  await send("phone", ["0-0"], { ago: HOUR });
  expect(await storedPicks(ana, jornada)).toEqual(["3-1", undefined]);
});

test("bad timing refuses the save", async () => {
  const good = { device: "phone", sequence: 1, sentAt: 1, choices: {} };
  const faults = [
    { device: "" },
    { sequence: -1 },
    { sentAt: "now" },
    { choices: { a: { at: 1.5, after: 0 } } },
  ];
  for (const timing of [null, ...faults.map((fault) => ({ ...good, ...fault }))]) {
    const body = { scores: toScoreChanges(jornada, ["1-0"]), timing };
    const save = patch(ana, `jornadas/${jornada.id}/predictions`, body);
    expect(await reasonOf(save)).toEqual({ code: "invalid_body", field: "timing" });
  }
  expect(await storedPicks(ana, jornada)).toEqual([undefined, undefined]);
});

test("the longest save fits its limit, and its jornada can still be deleted", async () => {
  jornada = await rig.createJornada({ matches: 64 });
  await send("d".repeat(40), Array(64).fill("99-99"), { after: Date.now() });
  expect(await storedPicks(ana, jornada)).toEqual(Array(64).fill("99-99"));
  expect(await outcome(rig.admin.collection("jornadas").delete(jornada.id))).toBe("accepted");
});
