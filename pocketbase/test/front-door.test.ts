import { DOOR_PATHS, doorHeaders } from "@quiniela/api/internal";
import { connect, memberId, PASSWORD, toScoreChanges } from "@quiniela/test-rig";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { GATE, shutGate, tablesAsked } from "./gate";
import { JOBS_BY_HAND, runJob } from "./jobs-by-hand";
import { pipelined, sendRaw } from "./raw-requests";
import {
  edit,
  emailOf,
  fetchAs,
  nextInstant,
  outcome,
  reread,
  rigForFile,
  savePicks,
  sheetOf,
  storedPicks,
  sync,
} from "./requests";

const rig = rigForFile({ files: { ...GATE, ...JOBS_BY_HAND } });
let ana;
let pau;
let jornada;

beforeAll(async () => {
  [ana, pau] = [await rig.register(), await rig.register()];
});
beforeEach(async () => {
  jornada = await rig.createJornada({ matches: 1 });
});

const tokenOf = (client) => client.authStore.token;

/** A member's own token, with another's signature. */
const forged = () => tokenOf(ana).replace(/[^.]+$/, tokenOf(pau).split(".")[2]);

function sendSave(token, pick, { more, withheld } = {}) {
  const line = `PATCH /api/quiniela/jornadas/${jornada.id}/predictions?gate`;
  const body = JSON.stringify({ scores: toScoreChanges(jornada, [pick]), gate: 1, ...more });
  return sendRaw(rig.url, line, { Authorization: token }, body, withheld);
}

/** Makes this moment the deadline, behind the door's back. Resolves to an admin who is there too. */
async function passDeadline({ url }) {
  const admin = connect(url);
  admin.authStore.save(tokenOf(rig.admin));
  await edit(admin, jornada, { date: await nextInstant(), revision: jornada.revision });
  return admin;
}

describe("a save that arrived before the deadline", () => {
  test("counts however long it waits, even if its caller has gone, and the reveal waits for it", async () => {
    const gate = await shutGate(rig);
    const inTime = [await sendSave(tokenOf(ana), "1-0"), await sendSave(tokenOf(ana), "2-0")];
    for (const pick of ["0-1", "0-2"]) (await sendSave(tokenOf(pau), pick)).hangUp();
    const admin = await passDeadline(gate);
    const late = await sendSave(tokenOf(ana), "9-9");
    const sheet = sheetOf(pau, jornada);

    await runJob({ admin }, "closeDueJornadas");
    expect(await outcome(sheetOf(admin, jornada))).toBe("403 jornada_open");
    await gate.open();
    expect(await Promise.all([...inTime, late].map((save) => save.outcome()))).toEqual([
      "accepted",
      "accepted",
      "400 jornada_closed",
    ]);
    const { players, picks } = await sheet;
    const cells = Object.values(picks)[0].split(",");
    expect([ana, pau].map((member) => cells[players.indexOf(memberId(member))])).toEqual(["2-0", "0-2"]);
  });

  test("is not cut off by an admin's close that came after it", async () => {
    const gate = await shutGate(rig);
    const save = await sendSave(tokenOf(ana), "1-0");
    const line = `PATCH /api/collections/jornadas/records/${jornada.id}`;
    const close = await sendRaw(rig.url, line, { Authorization: tokenOf(rig.admin) }, '{"isClosed":true}');
    await gate.open();
    expect([await save.outcome(), await close.outcome()]).toEqual(["accepted", "accepted"]);
  });

  test("is handled before the pool stops", async () => {
    const gate = await shutGate(rig);
    const saves = [await sendSave(tokenOf(ana), "1-0"), await sendSave(tokenOf(ana), "2-0")];
    const restarted = rig.restart();
    await expect.poll(() => fetch(rig.url).catch(() => "closed")).toBe("closed");
    await gate.open();
    await restarted;
    expect(await Promise.all(saves.map((save) => save.outcome()))).toEqual(["accepted", "accepted"]);
    expect(await storedPicks(ana, jornada)).toEqual(["2-0"]);
  });
});

test("of saves that wait together, one that is refused leaves nothing and spoils no other", async () => {
  const laia = await rig.register();
  const gone = tokenOf(laia);
  await savePicks(laia, jornada, ["3-3"]);
  await rig.admin.collection("users").delete(memberId(laia));
  const gate = await shutGate(rig);
  const saves = [
    await sendSave(tokenOf(ana), "1-0"),
    await sendSave(tokenOf(pau), "0-1"),
    await sendSave(tokenOf(ana), "9-9", { more: { timing: "soon" } }),
    await sendSave(gone, "9-9"),
    await sendSave(tokenOf(pau), "0-2"),
  ];
  await gate.open();
  expect(await Promise.all(saves.map((save) => save.outcome()))).toEqual([
    "accepted",
    "accepted",
    "400 invalid_body",
    "401 unauthenticated",
    "accepted",
  ]);
  expect([await storedPicks(ana, jornada), await storedPicks(pau, jornada)]).toEqual([["1-0"], ["0-2"]]);
});

test("a body that is trickled past the deadline is late, and delays no reveal", async () => {
  const save = await sendSave(tokenOf(ana), "1-0", { withheld: 1 });
  await passDeadline(rig);
  expect(await reread(pau, jornada)).toMatchObject({ isClosed: true });
  save.finish();
  expect(await save.outcome()).toBe("400 jornada_closed");
});

test("no caller can supply an arrival or ask what the door asks, not even behind it", async () => {
  const gate = await shutGate(rig);
  await sendSave(tokenOf(pau), "0-1");
  await passDeadline(gate);
  const names = ["", "undefined"].flatMap((key) => Object.values(doorHeaders(key)));
  const headers = Object.fromEntries(names.map((name) => [name, "1"]));
  const body = JSON.stringify({ scores: toScoreChanges(jornada, ["1-0"]) });
  const path = `/api/quiniela/jornadas/${jornada.id}/predictions`;

  const init = { method: "PATCH", headers: { ...headers, Authorization: tokenOf(ana) }, body };
  const replies = [fetch(rig.url + path, init), await fetch(gate.url + path, init)];
  await gate.open();
  for (const reply of replies) expect(await (await reply).text()).toContain("jornada_closed");
  for (const url of [rig.url, gate.url]) {
    const asking = { method: "POST", headers, body: JSON.stringify({ ids: [memberId(ana)], saves: [] }) };
    for (const own of [DOOR_PATHS.signingKeys, DOOR_PATHS.saves])
      expect((await fetch(url + own, asking)).status).toBe(404);
  }
});

describe("members are served", () => {
  async function expectServed() {
    expect(await outcome(savePicks(ana, jornada, ["1-0"]))).toBe("accepted");
    expect(await outcome(sync(pau))).toBe("accepted");
  }

  test("while saves with a forged token wait as visitors, holding no lock back", async () => {
    const gate = await shutGate(rig);
    const saves = await Promise.all(Array.from({ length: 10 }, () => sendSave(forged(), "9-9")));
    await gate.untilStopped(4);
    await expectServed();
    await passDeadline(rig);
    expect([(await reread(pau, jornada)).isClosed, await gate.stopped()]).toEqual([true, 4]);
    await gate.open();
    for (const save of saves) expect(await save.outcome()).toMatch(/^(401 unauthenticated|503)$/);
  });

  test("while passwords are being checked, and an import runs", async () => {
    const gate = await shutGate(rig);
    const signIn = () =>
      connect(rig.url)
        .collection("users")
        .authWithPassword(emailOf(ana), PASSWORD, { query: { gate: 1 } });
    const slow = [
      signIn(),
      signIn(),
      signIn(),
      fetchAs(rig.admin, "/api/quiniela/import?gate", { method: "POST" }),
    ];
    await gate.untilStopped(3);
    await expectServed();
    expect([(await fetch(`${rig.url}/api/health`)).status, await gate.stopped()]).toEqual([200, 3]);
    await gate.open();
    await Promise.all(slow);
  });

  test("while visitors past the queue's room are told when to come back", async () => {
    const gate = await shutGate(rig);
    const crowd = pipelined(rig.url, "/api/health?gate", {}, 520);
    await gate.untilStopped(4);
    const turnedAway = await fetch(`${rig.url}/api/health`);
    expect([turnedAway.status, await turnedAway.json()]).toMatchObject([503, { status: 503 }]);
    expect(Object.fromEntries(turnedAway.headers)).toMatchObject({
      "retry-after": "2",
      "access-control-allow-origin": "*",
      "access-control-expose-headers": "Retry-After",
    });
    await expectServed();
    expect([(await fetch(rig.url)).status, await gate.stopped()]).toEqual([200, 4]);
    await gate.open();
    expect((await crowd).slice(504)).toEqual(Array(16).fill(503));
    expect((await fetch(`${rig.url}/api/health`)).status).toBe(200);
  });

  test("after a HEAD of the event stream, which the server never ends", async () => {
    expect(await pipelined(rig.url, "/api/realtime", {}, 1)).toEqual([200]);
    await expectServed();
  });
});

describe("the public table", () => {
  const setPublic = async (isPublic) =>
    rig.admin.collection("seasons").update((await sync(rig.admin)).season.id, { isPublic });
  const statusOf = async (path, headers) => (await fetch(rig.url + path, { headers })).status;

  test("costs the server a few questions for a crowd, however it varies its requests", async () => {
    await setPublic(true);
    const before = await tablesAsked(rig);
    const crowds = [
      [`/embed?top=1&a=1`, {}],
      [`/%65mbed?top=77&lang=es&theme=dark`, {}],
      ["/api/quiniela/standings?after=1", { "Cache-Control": "no-cache" }],
      ["/api/quiniela/%73tandings?live=0", { Authorization: forged() }],
    ].map(([path, headers]) => pipelined(rig.url, path, headers, 100));
    expect((await Promise.all(crowds)).flat()).toEqual(Array(400).fill(200));
    expect((await tablesAsked(rig)) - before).toBeLessThan(20);
  });

  test("is gone the moment that it turns private, whatever members fetch", async () => {
    const path = "/api/quiniela/standings";
    await setPublic(true);
    expect([await statusOf(path), await statusOf("/embed")]).toEqual([200, 200]);
    await setPublic(false);
    const [own, ...others] = await Promise.all([
      fetchAs(ana, path),
      statusOf(path),
      statusOf(path, { Authorization: forged() }),
      statusOf("/embed", { Authorization: tokenOf(ana) }),
    ]);
    expect([own.status, own.headers.get("Cache-Control")]).toEqual([200, "private, no-cache"]);
    expect([...others, await statusOf(path)]).toEqual([401, 401, 403, 401]);
  });
});
