import { ADMIN, connect, memberId, signIn } from "@quiniela/test-rig";
import { describe, expect, test, vi } from "vitest";
import { JOBS_BY_HAND, runJob } from "./jobs-by-hand";
import { mailServerForFile } from "./mail-server";
import { emailOf, fromNow, get, HOUR, outcome, patch, post, rigForFile, tokenIn } from "./requests";
import { SQL_ROUTE, sql } from "./sql-route";

const inbox = await mailServerForFile();
const rig = rigForFile({ env: inbox.env, files: { ...SQL_ROUTE, ...JOBS_BY_HAND } });
const NAME = "<img src=x> {{count}} $t(x) {APP_URL} Núria 🏆";

describe("a forgotten password", () => {
  const users = () => connect(rig.url).collection("users");

  test("is mailed as a one-time link, in the member's language, with their name as text", async () => {
    const email = emailOf(await rig.register({ firstName: NAME, language: "ca" }));
    expect((await post(connect(rig.url), "entrance")).hasMail).toBe(true);
    await users().requestVerification(email);
    await users().requestPasswordReset(email.toUpperCase());

    const mail = await inbox.firstTo(email);
    expect(mail).toMatchObject({
      subject: "Quiniela: tria una contrasenya nova",
      from: { name: "Porra, els amics", address: "pool@example.com" },
      secure: true,
      greeting: "example.com",
    });
    expect(mail.html).toBeUndefined();
    expect(mail.text).toContain(`Hola, ${NAME},`);
    expect(mail.text).toContain(`${rig.url}/access#`);

    const spend = () =>
      post(connect(rig.url), "access", { token: tokenIn(mail.text), password: "a-new-one" });
    await spend();
    expect(await outcome(signIn(rig.url, { email, password: "a-new-one" }))).toBe("accepted");
    expect(await outcome(spend())).toBe("403 access_link_invalid");
    expect(inbox.to(email)).toHaveLength(1);
  });

  test("gets the same answer for a stranger, and when the mail fails", async () => {
    const email = emailOf(await rig.register());
    inbox.refusals.set(email, "550 No such user");
    for (const address of ["stranger@example.com", email]) {
      expect(await outcome(users().requestPasswordReset(address))).toBe("accepted");
    }
  });
});

test("the mail server's password is not in the pool's data, even after a restart", async () => {
  await rig.restart();
  const [settings] = await sql(rig, "SELECT value FROM _params WHERE id = 'settings'");
  expect(JSON.parse(settings).smtp).toMatchObject({ enabled: false, username: "" });
  expect(await outcome(rig.admin.collection("users").requestEmailChange("new@example.com"))).toBe(
    "403 forbidden",
  );
});

describe("a reminder", () => {
  const remind = () => runJob(rig, "sendReminders");
  const dueSoon = (name) => rig.createJornada({ name, date: fromNow(5 * HOUR) });
  const subjectsFor = (member) => inbox.to(emailOf(member)).map(({ subject }) => subject);

  test("goes to each player with picks missing, in their language, once even across a restart", async () => {
    const [ana, pau, done, viewer] = await Promise.all(
      [{ firstName: NAME }, { language: "es" }, {}, { isViewer: true }].map((given) => rig.register(given)),
    );
    await post(rig.admin, "members", { firstName: "No address" });
    await rig.createJornada({ date: fromNow(25 * HOUR) });
    await rig.close(await dueSoon("Closed early"));
    const jornada = await dueSoon("Vuitens 🏆");
    await rig.predict(pau, jornada, ["1-0", "1-0"]);
    await rig.predict(done, jornada, ["1-0", "1-0", "1-0"]);

    await Promise.all([remind(), remind()]);
    await rig.restart();
    await remind();
    expect([ana, pau, done, viewer].map(subjectsFor)).toEqual([
      ["Vuitens 🏆: 3 matches to predict"],
      ["Vuitens 🏆: te falta 1 pronóstico"],
      [],
      [],
    ]);
    const [{ text, recipients }] = inbox.to(emailOf(ana));
    expect(recipients).toHaveLength(1);
    expect(text).toContain(`Hello ${NAME},`);
    expect(text).toContain("closes in about 5 hours");
    await rig.admin.collection("jornadas").delete(jornada.id);
  });

  test("names an imported jornada in its reader's language", async () => {
    const ana = await rig.register({ language: "ca" });
    const jornada = await dueSoon("Round of 16");
    const names = { ca: "Vuitens de final", es: "Octavos de final", en: "Round of 16" };
    await sql(
      rig,
      `UPDATE jornadas SET names = '${JSON.stringify(names)}' WHERE id = '${jornada.id}' RETURNING id AS value`,
    );
    await remind();
    expect(subjectsFor(ana)).toEqual([expect.stringMatching(/^Vuitens de final: /)]);
    await rig.admin.collection("jornadas").delete(jornada.id);
  });

  test("is stopped by a POST to its link but not by a GET, and can be turned on again", async () => {
    const ana = await rig.register();
    const first = await dueSoon("First");
    await remind();
    const [mail] = inbox.to(emailOf(ana));
    const link = /^<(.+)>$/.exec(mail.header("list-unsubscribe"))[1];
    expect(mail.header("list-unsubscribe-post")).toBe("List-Unsubscribe=One-Click");

    const opened = await fetch(link, { redirect: "manual" });
    expect(mail.text).toContain(rig.url + opened.headers.get("location"));
    expect((await get(ana, "reminders")).wantsMail).toBe(true);
    const stopped = await fetch(link, {
      method: "POST",
      body: new URLSearchParams("List-Unsubscribe=One-Click"),
    });
    expect(stopped.status).toBe(204);

    const second = await dueSoon("Second");
    await remind();
    expect(subjectsFor(ana)).toHaveLength(1);
    await patch(ana, "reminders", { wantsMail: true });
    await remind();
    expect(subjectsFor(ana)).toEqual(["First: 3 matches to predict", "Second: 3 matches to predict"]);
    await Promise.all([first, second].map((jornada) => rig.close(jornada)));
  });

  test("is tried again after a passing failure, but not for a mailbox that does not exist", async () => {
    const members = await Promise.all([1, 2, 3].map(() => rig.register()));
    const [busy, gone] = members.map(emailOf);
    inbox.refusals.set(busy, "451 Later").set(gone, "550 5.1.1 No such user");
    await dueSoon("Third");
    const received = () => members.map((member) => subjectsFor(member).length);

    await remind();
    expect(received()).toEqual([0, 0, 1]);
    expect(rig.output()).toContain(`A mail could not be sent to ${gone}`);
    const { unreachableIds } = await get(rig.admin, "delivery");
    expect(members.map((member) => unreachableIds.includes(memberId(member)))).toEqual([false, true, false]);
    inbox.refusals.clear();
    await remind();
    expect(received()).toEqual([1, 0, 1]);
  });

  test.each([
    ["as it is named", () => ["pool@example.com"], "550 Not yours"],
    ["with each recipient", (emails) => emails, "550 5.7.1 Sender address rejected"],
  ])("is not counted as sent when the server refuses the sender %s", async (when, refused, answer) => {
    await remind();
    const jornada = await dueSoon(when);
    const { accounts } = await get(rig.admin, "accounts");
    for (const address of refused(accounts.map(({ email }) => email))) inbox.refusals.set(address, answer);
    const before = inbox.line.connections;
    await remind();
    expect(inbox.line.connections - before).toBe(3);
    expect((await get(rig.admin, "delivery")).failures.mail).toMatchObject({
      reason: "refused",
      detail: expect.stringContaining(answer),
    });

    inbox.refusals.clear();
    await remind();
    const players = accounts.filter(({ email, isViewer }) => email && !isViewer);
    const got = ({ email }) => inbox.to(email).filter(({ subject }) => subject.startsWith(when)).length;
    expect(players.map(got)).toEqual(players.map(() => 1));
    await rig.close(jornada);
  });
});

describe("a test mail", () => {
  const send = () => post(rig.admin, "delivery/test", { way: "mail" });

  test("goes out while four others hang", async () => {
    inbox.line.isSilent = true;
    const hanging = [1, 2, 3, 4].map(send);
    await vi.waitUntil(() => inbox.line.waiting.length === 4, { timeout: 20_000 });
    inbox.line.isSilent = false;
    expect(await send()).toEqual({});
    expect(inbox.to(ADMIN.email).at(-1).subject).toBe("Quiniela: missatge de prova");
    for (const greet of inbox.line.waiting) greet();
    await Promise.all(hanging);
  });

  test("is tried once for a key, though a failure stores nothing with it", async () => {
    inbox.refusals.set("password", "535 Wrong password");
    const request = { method: "POST", body: { way: "mail" }, headers: { "Idempotency-Key": "test mail" } };
    const first = await rig.admin.send("/api/quiniela/delivery/test", request);
    const { connections } = inbox.line;
    expect(await rig.admin.send("/api/quiniela/delivery/test", request)).toEqual(first);
    expect(inbox.line.connections).toBe(connections);
  });

  test("says why it failed, which stays on record until one goes through", async () => {
    inbox.refusals.set("password", "535 Wrong password");
    const { failure } = await send();
    expect(failure).toEqual({ reason: "login", detail: expect.stringContaining("535 Wrong password") });
    expect((await get(rig.admin, "delivery")).failures).toEqual({
      mail: { ...failure, at: expect.any(String) },
    });
    inbox.refusals.clear();
    await send();
    expect((await get(rig.admin, "delivery")).failures).toEqual({});
  });
});

test("by match, a reminder names the next match that a player lacks, and comes once a day", async () => {
  await rig.admin.collection("seasons").create({ name: "By match", lock: "match" });
  const [ana, pau, done] = await Promise.all(
    [{}, { language: "ca" }, {}].map((given) => rig.register(given)),
  );
  const playing = (teamA, hours, more) => ({ teamA, teamB: "Sud", kickoff: fromNow(hours * HOUR), ...more });
  await rig.predict(done, await rig.createJornada({ name: "Other", matches: [playing("Cim", 20)] }), ["1-0"]);
  const jornada = await rig.createJornada({
    name: "League",
    matches: [
      playing("Begun", -1),
      playing("Off", 1, { status: "postponed" }),
      playing("Far", 30),
      playing("Est", 9),
      playing("Nord", 5),
    ],
  });
  await rig.predict(pau, jornada, [undefined, undefined, undefined, undefined, "1-0"]);
  await rig.predict(done, jornada, [undefined, undefined, undefined, "1-0", "1-0"]);
  const mails = () => [ana, pau, done].map((member) => inbox.to(emailOf(member)));
  const remindAfter = async (hours) => {
    await sql(rig, `UPDATE sent_reminders SET sentAt = sentAt - ${hours * HOUR} RETURNING id AS value`);
    await runJob(rig, "sendReminders");
    return mails().map(({ length }) => length);
  };

  expect(await remindAfter(0)).toEqual([1, 1, 0]);
  const [[toAna], [toPau]] = mails();
  expect(toAna.subject).toBe("League: 3 matches to predict");
  expect(toAna.text).toContain("Nord – Sud closes in about 5 hours, and you have not predicted it.");
  expect(toPau.text).toContain("Est – Sud es tanca d'aquí a unes 9 hores");
  expect(await remindAfter(23)).toEqual([1, 1, 0]);
  expect(await remindAfter(1)).toEqual([2, 2, 0]);
});
