import { memberId, toScoreChanges } from "@quiniela/test-rig";
import { beforeAll, expect, test } from "vitest";
import { editMember, fetchAs, outcome, rigForFile, savePicks, sync } from "./requests";

const rig = rigForFile();
let ana;

beforeAll(async () => {
  ana = await rig.register({ firstName: "Ana", email: "ana@example.com" });
});

const holding = ({ epoch, jornadas }) => ({
  epoch,
  revisions: Object.fromEntries(jornadas.map(({ id, revision }) => [id, revision])),
});

test("a first sync has the clock, the account, every jornada and the picks that still wait", async () => {
  const [done, begun, open] = await Promise.all([1, 2, 3].map(() => rig.createJornada({ matches: 2 })));
  for (const jornada of [done, begun, open]) await savePicks(ana, jornada, ["2-1"]);
  const jornadas = [
    await rig.enterResults(done, ["0-0", "0-0"]),
    await rig.enterResults(begun, ["0-0"]),
    open,
  ];

  const asked = Date.now();
  const reply = await sync(ana);
  expect(reply.now).toBeGreaterThanOrEqual(asked);
  expect(reply.now).toBeLessThanOrEqual(Date.now());
  expect(reply.account).toMatchObject({ id: memberId(ana), email: "ana@example.com", isAdmin: false });
  expect(reply.jornadas).toEqual(jornadas);
  expect(reply.picks).toEqual({ ...toScoreChanges(begun, ["2-1"]), ...toScoreChanges(open, ["2-1"]) });
});

test("a phone that slept gets only what changed, and learns what is gone", async () => {
  const [changed, deleted] = [await rig.createJornada(), await rig.createJornada()];
  const held = holding(await sync(ana));
  expect((await sync(ana, held)).jornadas).toEqual([]);

  const withResult = await rig.enterResults(changed, ["1-0"]);
  await rig.admin.collection("jornadas").delete(deleted.id);
  const reply = await sync(ana, held);
  expect(reply.jornadas).toEqual([withResult]);
  expect(reply.jornadaIds).toEqual(Object.keys(held.revisions).filter((id) => id !== deleted.id));
});

test("after a restart, revisions from before it count for nothing", async () => {
  await rig.createJornada();
  const before = await sync(ana);
  await rig.restart();
  const after = await sync(ana, holding(before));
  expect(after.epoch).not.toBe(before.epoch);
  expect(after).toMatchObject({
    jornadas: before.jornadas,
    picks: before.picks,
    rosterVersion: before.rosterVersion,
  });
});

test("the roster has a new version whenever it changes, and is kept for ever only under the current one", async () => {
  const version = async () => (await sync(ana)).rosterVersion;
  const versions = [await version()];
  const pau = await rig.register();
  versions.push(await version());
  await editMember(rig.admin, pau, { isViewer: true });
  versions.push(await version());
  await rig.admin.collection("users").delete(memberId(pau));
  versions.push(await version());
  await editMember(ana, ana, { firstName: "Anna" });
  versions.push(await version());
  await editMember(ana, ana, { language: "es" });
  versions.push(await version());
  expect(new Set(versions).size).toBe(5);

  const [old, current] = await Promise.all(
    [versions[0], versions[4]].map((named) => fetchAs(ana, `/api/quiniela/roster?version=${named}`)),
  );
  expect(old.headers.get("Cache-Control")).toBe("private, no-cache");
  expect(current.headers.get("Cache-Control")).toContain("immutable");
  expect((await current.json()).members).toContainEqual({
    id: memberId(ana),
    firstName: "Anna",
    lastName: "Puig",
    isAdmin: false,
    isViewer: false,
  });
});

test.each([
  [{ seasonId: 1 }, "400 invalid_body"],
  [{ revisions: [] }, "400 invalid_body"],
  [{ seasonId: "nosuchseason000" }, "404 not_found"],
])("%j is refused as %s", async (request, expected) => {
  expect(await outcome(sync(ana, request))).toBe(expected);
});
