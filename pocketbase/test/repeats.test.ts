import { randomUUID } from "node:crypto";
import { connect, memberId, PASSWORD, signIn } from "@quiniela/test-rig";
import { beforeAll, expect, test } from "vitest";
import { emailOf, fetchAs, fromNow, get, HOUR, outcome, rigForFile, rowOf, tokenIn } from "./requests";
import { SQL_ROUTE, sql } from "./sql-route";

const rig = rigForFile({ files: SQL_ROUTE });
let second;

beforeAll(async () => {
  second = await rig.register({ isAdmin: true });
});

const withKey = (key = randomUUID()) => ({ headers: { "Idempotency-Key": key }, requestKey: null });
const send = (client, path, body, keyed) =>
  client.send(`/api/quiniela/${path}`, { method: "POST", body, ...keyed });
const adjust = (player, points, keyed, admin = rig.admin) =>
  send(admin, "adjustments", { reason: "So far", points: { [memberId(player)]: points } }, keyed);
const scoreOf = async (player) => (await rowOf(player)).score;
const namesIn = async (collection) =>
  (await rig.admin.collection(collection).getFullList({ sort: "@rowid" })).map(({ name }) => name);
const draft = (name) => ({ name, type: "Final", date: fromNow(HOUR), matches: [{ teamA: "A", teamB: "B" }] });

test("an adjustment of 120 stays 120, sent five at once and again after a restart", async () => {
  const [ana, keyed] = [await rig.register(), withKey()];
  const replies = await Promise.all([1, 2, 3, 4, 5].map(() => adjust(ana, 120, keyed)));
  await rig.restart();
  replies.push(await adjust(ana, 120, keyed));
  expect(new Set(replies.map(({ id }) => id)).size).toBe(1);
  expect(await scoreOf(ana)).toBe(120);
});

test("a key is one member's, for one request and one day", async () => {
  const [ana, keyed] = [await rig.register(), withKey("1")];
  await adjust(ana, 1, keyed);
  await adjust(ana, 1, keyed, await signIn(rig.url, { email: emailOf(rig.admin), password: PASSWORD }));
  expect(await outcome(adjust(ana, 2, keyed))).toBe("422 idempotency_key_reused");
  expect(await outcome(adjust(ana, 1, keyed, ana))).toBe("403 forbidden");
  await adjust(ana, 10, keyed, second);
  await sql(rig, `UPDATE keyed_writes SET at = at - ${23.9 * HOUR}`);
  await adjust(ana, 1, keyed);
  expect(await scoreOf(ana)).toBe(11);

  await sql(rig, `UPDATE keyed_writes SET at = at - ${0.1 * HOUR}`);
  await adjust(ana, 1, keyed);
  expect(await scoreOf(ana)).toBe(12);
  expect(await sql(rig, "SELECT count(*) AS value FROM keyed_writes")).toEqual(["1"]);
  expect(await outcome(adjust(ana, 1, withKey("k".repeat(256))))).toBe("400 idempotency_key_too_long");
});

test("a refusal is not kept", async () => {
  const [ana, keyed] = [await rig.register(), withKey()];
  expect(await outcome(adjust(ana, 0.5, keyed))).toBe("400 invalid_points");
  await adjust(ana, 5, keyed);
  expect(await scoreOf(ana)).toBe(5);
});

test("the key is stored with its effect, or neither is", async () => {
  const [ana, keyed] = [await rig.register(), withKey()];
  const failing = (write) =>
    sql(rig, `CREATE TRIGGER fault BEFORE ${write} ON keyed_writes BEGIN SELECT raise(ABORT, 'fault'); END`);
  await failing("INSERT");
  expect(await outcome(adjust(ana, 7, keyed))).toBe("500");
  expect(await scoreOf(ana)).toBe(0);
  await sql(rig, "DROP TRIGGER fault");

  // As if the server had died between the commit and keeping the reply.
  await failing("UPDATE");
  await adjust(ana, 7, keyed);
  await sql(rig, "DROP TRIGGER fault");
  expect(await outcome(adjust(ana, 7, keyed))).toBe("409 already_done");
  expect(await scoreOf(ana)).toBe(7);
});

test("a batch, a deletion and a new season each act once, and answer as they first did", async () => {
  async function twice(write) {
    const keyed = withKey();
    const first = await write(keyed);
    expect(await write(keyed)).toEqual(first);
    return first;
  }
  const drafts = [draft("One"), draft("Two")];
  const [{ body: one }] = await twice((keyed) => {
    const batch = rig.admin.createBatch();
    for (const jornada of drafts) batch.collection("jornadas").create(jornada);
    return batch.send(keyed);
  });
  await twice((keyed) => rig.admin.collection("jornadas").delete(one.id, keyed));
  expect(await namesIn("jornadas")).toEqual(["Two"]);
  await twice((keyed) => rig.admin.collection("seasons").create({ name: "Next" }, keyed));
  expect((await namesIn("seasons")).slice(1)).toEqual(["Next"]);
});

test("a password change is answered again, though it ended the sign-in that sent it", async () => {
  const [ana, keyed] = [await rig.register(), withKey()];
  const body = JSON.stringify({ oldPassword: PASSWORD, password: "another", passwordConfirm: "another" });
  const change = (client) =>
    fetchAs(client, `/api/collections/users/records/${memberId(ana)}`, { method: "PATCH", body, ...keyed });
  const [first, repeat] = [await change(ana), await change(ana)];
  expect([repeat.status, repeat.headers.get("Idempotent-Replayed")]).toEqual([200, "true"]);
  expect(await repeat.text()).toBe(await first.text());
  expect((await change(connect(rig.url))).status).toBe(404);
  expect(await outcome(get(ana, "roster"))).toBe("401 unauthenticated");
});

test("a link is made once and spent once, and neither it nor the key is stored", async () => {
  const [ana, key] = [await rig.register(), randomUUID()];
  const link = await send(rig.admin, `members/${memberId(ana)}/link`, {}, withKey(key));
  expect(await send(rig.admin, `members/${memberId(ana)}/link`, {}, withKey(key))).toEqual(link);
  const token = tokenIn(link.url);
  const spend = (keyed) => outcome(send(connect(rig.url), "access", { token, password: "another" }, keyed));
  expect([await spend(withKey(key)), await spend(withKey(key))]).toEqual(["accepted", "accepted"]);
  expect(await spend(withKey())).toBe("403 access_link_invalid");

  const rows = await sql(rig, "SELECT name || twin || request || ' ' || reply AS value FROM keyed_writes");
  const stored = rows.map((row) => row + Buffer.from(row.split(" ")[1], "base64").toString("latin1")).join();
  for (const secret of [token, key, rig.admin.authStore.token]) expect(stored).not.toContain(secret);
});

test("a member has at most 10,000 keys, and the oldest go first", async () => {
  const ana = await rig.register();
  await sql(
    rig,
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10000)
      INSERT INTO keyed_writes SELECT i, i, i, '${memberId(ana)}', ${Date.now()}, '' FROM n`,
  );
  await send(ana, "calendar", {}, withKey());
  const kept = `SELECT count(*) || ' ' || sum(name = '1') AS value FROM keyed_writes WHERE owner = '${memberId(ana)}'`;
  expect(await sql(rig, kept)).toEqual(["10000 0"]);
});
