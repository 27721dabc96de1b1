import { askQuestion, connect, memberId, PASSWORD, runCommand } from "@quiniela/test-rig";
import { afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { JOBS_BY_HAND, runJob } from "./jobs-by-hand";
import { mailServerForFile } from "./mail-server";
import { pushServiceForFile } from "./push-service";
import { editMember, emailOf, fromNow, get, HOUR, outcome, patch, post, rigForFile } from "./requests";
import { SQL_ROUTE, sql } from "./sql-route";

const [service, inbox] = [await pushServiceForFile(), await mailServerForFile()];
const rig = rigForFile({ env: { ...service.env, ...inbox.env }, files: { ...SQL_ROUTE, ...JOBS_BY_HAND } });

const BOTH = { wantsMissing: true, wantsResults: true };
const remind = () => runJob(rig, "sendReminders");
const tellResults = () => runJob(rig, "sendResults");
const dueSoon = (name) => rig.createJornada({ name, date: fromNow(5 * HOUR) });
const titles = ({ pushes }) => pushes.map(({ title }) => title);
const isUnreachable = async (member) =>
  (await get(rig.admin, "delivery")).unreachableIds.includes(memberId(member));

async function subscribe(member, choices) {
  const device = service.addDevice((await get(member, "push")).publicKey);
  await post(member, "push", { ...device.address, ...BOTH, ...choices });
  return device;
}

/** A player whom only a push can reach. */
async function subscriber(given, choices) {
  const member = await rig.register(given);
  await patch(member, "reminders", { wantsMail: false });
  return [member, await subscribe(member, choices)];
}

beforeAll(() => patch(rig.admin, "reminders", { wantsMail: false }));

afterEach(async () => {
  for (const { id } of await rig.admin.collection("jornadas").getFullList()) {
    await rig.admin.collection("jornadas").delete(id);
  }
  await sql(rig, "DELETE FROM push_subscriptions");
});

test("the pool makes one pair of keys, shows only the public one, and has it back after a restore", async () => {
  const replies = await Promise.all([1, 2, 3].map(() => get(rig.admin, "push")));
  expect(replies).toEqual(replies.map(() => ({ publicKey: replies[0].publicKey })));
  const device = await subscribe(rig.admin);

  const backup = runCommand(["backup", "--data", rig.dataFolder]);
  await backup.ended;
  await sql(rig, "DELETE FROM pool_settings");
  await rig.restart(() => runCommand(["restore", backup.output().trim(), "--data", rig.dataFolder]).ended);
  expect(await post(rig.admin, "delivery/test", { way: "push" })).toEqual({});
  expect(titles(device)).toEqual(["Quiniela: missatge de prova"]);
});

test("a subscription is refused unless it is at a known push service, with well-formed keys", async () => {
  const { endpoint, keys } = service.addDevice().address;
  const answerTo = (body) => outcome(post(rig.admin, "push", { endpoint, keys, ...BOTH, ...body }));
  for (const other of ["https://example.com/a", endpoint.replace("https", "http")]) {
    expect(await answerTo({ endpoint: other })).toBe("400 unknown_push_service");
  }
  for (const body of [{ keys: null }, { keys: { ...keys, auth: "short" } }, { wantsResults: 1 }]) {
    expect(await answerTo(body)).toBe("400 invalid_body");
  }
  expect(await post(rig.admin, "delivery/test", { way: "push" })).toEqual({
    failure: { reason: "no_address" },
  });

  await answerTo({ keys: { ...keys, p256dh: `B${"A".repeat(86)}` } });
  expect(await post(rig.admin, "delivery/test", { way: "push" })).toEqual({ failure: { reason: "gone" } });
});

describe("a reminder", () => {
  test("goes once to each device that chose it, in its member's language, and opens the jornada", async () => {
    const [ana, phone] = await subscriber({ language: "ca" });
    const [tablet, quiet] = [await subscribe(ana), await subscribe(ana, { wantsMissing: false })];
    const [done, ofDone] = await subscriber();
    const jornada = await dueSoon("Vuitens 🏆");
    await rig.predict(ana, jornada, ["7-3"]);
    await rig.predict(done, jornada, ["1-0", "1-0", "1-0"]);

    await Promise.all([remind(), remind()]);
    await rig.restart();
    await remind();
    expect(phone.pushes).toEqual([
      {
        title: "Vuitens 🏆: et falten 2 pronòstics",
        body: "«Vuitens 🏆» es tanca d'aquí a unes 5 hores i encara no l'has completat.",
        path: `/jornadas/${jornada.id}`,
        ttl: expect.closeTo(5 * 3600, -3),
      },
    ]);
    expect([tablet, quiet, ofDone].map(({ pushes }) => pushes.length)).toEqual([1, 0, 0]);
  });

  test("waits as long as a 429 asks, and does not repeat the mail meanwhile", async () => {
    const ana = await rig.register();
    const device = await subscribe(ana);
    device.answer = (response) => response.writeHead(429, { "Retry-After": "7200" }).end();
    await dueSoon("Busy");
    const remindAfter = async (hours) => {
      await sql(rig, `UPDATE push_subscriptions SET restsUntil = restsUntil - ${hours * HOUR}`);
      await remind();
      device.answer = undefined;
      return [device.requests, device.pushes.length, inbox.to(emailOf(ana)).length];
    };
    expect(await remindAfter(0)).toEqual([1, 0, 1]);
    expect((await get(rig.admin, "delivery")).failures.push.reason).toBe("busy");
    expect(await remindAfter(1)).toEqual([1, 0, 1]);
    expect(await remindAfter(1)).toEqual([2, 1, 1]);
    await patch(ana, "reminders", { wantsMail: false });
  });

  test("drops a device that is gone, and follows no redirect", async () => {
    const elsewhere = service.addDevice((await get(rig.admin, "push")).publicKey);
    const members = [];
    for (const status of [404, 410, 307]) {
      const [member, device] = await subscriber();
      device.answer = (response) =>
        response.writeHead(status, { Location: elsewhere.address.endpoint }).end();
      members.push(member);
    }
    await dueSoon("Gone");
    await remind();
    expect(await Promise.all(members.map(isUnreachable))).toEqual([true, true, false]);
    expect(elsewhere.requests).toBe(0);
  });

  test("delays no save while a service is silent, waits for it once a run, and is not lost", async () => {
    const [[ana, first], [, second]] = [await subscriber(), await subscriber()];
    const held = [];
    for (const device of [first, second]) device.answer = (response) => held.push(response);
    const jornada = await dueSoon("Slow");
    const run = remind();
    await vi.waitUntil(() => held.length > 0, { timeout: 20_000, interval: 10 });
    await rig.predict(ana, jornada, ["1-0"]);
    held[0].destroy();
    await run;
    expect(held).toHaveLength(1);

    for (const device of [first, second]) device.answer = undefined;
    await remind();
    expect([first, second].map(titles)).toEqual([
      ["Slow: 2 matches to predict"],
      ["Slow: 3 matches to predict"],
    ]);
  });

  test("ends with logging out, a new password, or the device's next member", async () => {
    const [[out, left], [changed, lost], [before, shared]] = [
      await subscriber(),
      await subscriber(),
      await subscriber(),
    ];
    expect(await isUnreachable(out)).toBe(false);
    await post(connect(rig.url), "push/stop", { endpoint: left.address.endpoint });
    await editMember(changed, changed, {
      oldPassword: PASSWORD,
      password: "another-1",
      passwordConfirm: "another-1",
    });
    await post(rig.admin, "push", { ...shared.address, ...BOTH, wantsMissing: false });
    await dueSoon("Nobody");
    await remind();
    expect([left, lost, shared].map(({ requests }) => requests)).toEqual([0, 0, 0]);
    expect(await Promise.all([out, changed, before].map(isUnreachable))).toEqual([true, true, true]);
  });

  test("about a question opens the questions", async () => {
    const [, device] = await subscriber();
    await askQuestion(rig.admin, { date: fromNow(3 * HOUR) });
    await remind();
    expect(device.pushes).toMatchObject([
      { title: "1 bonus question to answer", path: "/jornadas/preguntas" },
    ]);
  });
});

describe("a result", () => {
  test("goes once to those who played and chose it, when the last match has one", async () => {
    const [[ana, ofAna], [pau, ofPau]] = [await subscriber(), await subscriber({ language: "es" })];
    const [[late, ofLate], [, ofIdle]] = [await subscriber({}, { wantsResults: false }), await subscriber()];
    const [earlier, jornada] = [await dueSoon("First"), await rig.createJornada({ name: "Second" })];
    await rig.predict(pau, earlier, ["1-0", "1-0", "1-0"]);
    await rig.predict(ana, jornada, ["1-0"]);
    for (const member of [pau, late]) await rig.predict(member, jornada, ["0-5"]);
    await rig.enterResults(earlier, ["1-0", "1-0"]);
    await rig.enterResults(jornada, ["1-0", "1-0"]);
    await tellResults();
    expect([ofAna.requests, ofPau.requests]).toEqual([0, 0]);

    const { seasonId } = await rig.enterResults(jornada, ["1-0", "1-0", "1-0"]);
    await post(late, "push", { ...ofLate.address, ...BOTH });
    await Promise.all([tellResults(), tellResults()]);
    await rig.enterResults(jornada, ["1-0", "1-0", "2-0"]);
    await tellResults();
    const players = (await get(ana, "standings")).rows.length;
    expect(ofAna.pushes).toMatchObject([
      {
        title: "Second: 8 points",
        body: `Position 1 of ${players} in the matchday, and 2 in the standings.`,
        path: `/clasificacion/resumen/${jornada.id}?season=${seasonId}`,
      },
    ]);
    expect([ofPau, ofLate, ofIdle].map(titles)).toEqual([["Second: 0 puntos"], [], []]);
  });

  test("is not sent for an old jornada, nor for imported predictions", async () => {
    const [ana, device] = await subscriber();
    const [old, imported, fresh] = [await dueSoon("Old"), await dueSoon("Imported"), await dueSoon("Fresh")];
    for (const jornada of [old, imported, fresh]) {
      await rig.predict(ana, jornada, ["0-5"]);
      await rig.enterResults(jornada, ["1-0", "1-0", "1-0"]);
    }
    await sql(
      rig,
      `UPDATE jornadas SET date = '${fromNow(-8 * 24 * HOUR).replace("T", " ")}' WHERE id = '${old.id}'`,
    );
    await sql(rig, `UPDATE predictions SET source = 'import' WHERE jornadaId = '${imported.id}'`);
    await tellResults();
    expect(titles(device)).toEqual(["Fresh: 0 points"]);
  });
});
