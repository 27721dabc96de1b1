import { ADMIN, connect, memberId, PASSWORD, runCommand, signIn, toScoreChanges } from "@quiniela/test-rig";
import { describe, expect, test } from "vitest";
import {
  editMember,
  emailOf,
  get,
  HOUR,
  lastLogEntry,
  outcome,
  post,
  rigForFile,
  rowOf,
  storedPicks,
  sync,
  tokenIn,
} from "./requests";
import { SQL_ROUTE, sql } from "./sql-route";

const rig = rigForFile({ files: SQL_ROUTE });
const password = "a-new-password";

const add = (firstName, lastName) => post(rig.admin, "members", { firstName, lastName });
const linkFor = async (id, admin = rig.admin) => tokenIn((await post(admin, `members/${id}/link`)).url);
const check = (token) => post(connect(rig.url), "access/check", { token });
const spend = (token, given) => post(connect(rig.url), "access", { token, password, ...given });

describe("a member created by name", () => {
  test("plays at once, and keeps their picks and points on claiming their place", async () => {
    const { id } = await add(" Núria ");
    expect(await lastLogEntry(rig.admin)).toMatchObject({
      action: "member_added",
      details: { member: "Núria" },
    });
    const jornada = await rig.createJornada();
    await post(rig.admin, `jornadas/${jornada.id}/missing`, {
      playerId: id,
      scores: toScoreChanges(jornada, ["2-1"]),
    });
    await rig.enterResults(jornada, ["2-1"]);

    const token = await linkFor(id);
    expect(await check(token)).toEqual({ firstName: "Núria", lastName: "", email: "" });
    await spend(token, { email: " Nuria@Example.com", lastName: "Serra", language: "es", isAdmin: true });
    const nuria = await signIn(rig.url, { email: "nuria@example.com", password });
    expect(nuria.authStore.record).toMatchObject({ id, lastName: "Serra", language: "es", isAdmin: false });
    expect(await storedPicks(nuria, jornada)).toEqual(["2-1", undefined, undefined]);
    expect((await rowOf(nuria)).score).toBe(8);
    expect(await lastLogEntry(nuria)).toEqual({
      actor: "Núria Serra",
      action: "member_claimed",
      details: { member: "Núria" },
    });
    expect(await outcome(spend(token, { email: "other@example.com" }))).toBe("403 access_link_invalid");
  });

  test("has no password and cannot be an admin until then, but can be a viewer", async () => {
    const { id } = await add("Pau", "Vila");
    for (const email of [" ", id]) {
      expect(await outcome(signIn(rig.url, { email, password: "$2-unclaimed" }))).toMatch(/^400/);
    }
    const users = rig.admin.collection("users");
    expect(await outcome(users.update(id, { isAdmin: true }))).toBe("400 member_unclaimed");
    expect(await outcome(users.update(id, { isViewer: true }))).toBe("accepted");
  });

  test("needs a name that nobody has", async () => {
    await add("Àngel", "Roca");
    expect(await outcome(add("angel", "ROCA"))).toBe("400 name_taken");
    expect(await outcome(add(" ", "Roca"))).toBe("400 name_required");
    const { members } = await get(rig.admin, "roster");
    expect(members.filter(({ lastName }) => /roca/i.test(lastName))).toHaveLength(1);
  });

  test("keeps their link through a claim that is refused", async () => {
    const token = await linkFor((await add("Laia", "Font")).id);
    const email = "laia@example.com";
    for (const [given, expected] of [
      [{}, "400 email_required"],
      [{ email: "laia" }, "400 validation_is_email"],
      [{ email: "ADMIN@example.com" }, "400 email_taken"],
      [{ email, password: "12345" }, "400 validation_min_text_constraint"],
      [{ email, password: "" }, "400 validation_required"],
      [{ email, password: "é".repeat(40) }, "400 password_too_long"],
      [{ email, password: null }, "400 invalid_body"],
      [{ email }, "accepted"],
    ]) {
      expect(await outcome(spend(token, given))).toBe(expected);
    }
  });
});

describe("a password link", () => {
  test("is in the log but stored nowhere, sets only the password, and signs other devices out", async () => {
    const ana = await rig.register({ firstName: "Ana" });
    const { url, expires } = await post(rig.admin, `members/${memberId(ana)}/link`);
    const token = tokenIn(url);
    expect(Math.round((Date.parse(expires) - Date.now()) / HOUR)).toBe(48);
    expect(await lastLogEntry(ana)).toEqual({
      actor: "Admin",
      action: "password_link_made",
      details: { member: "Ana Puig" },
    });
    expect(await sql(rig, "SELECT hash AS value FROM access_links")).toEqual([
      expect.stringMatching(/^[\da-f]{64}$/),
    ]);

    await spend(token, { email: "mine@example.com", firstName: "Other" });
    expect(await outcome(sync(ana))).toBe("401 unauthenticated");
    const again = await signIn(rig.url, { email: emailOf(ana), password });
    expect(again.authStore.record.firstName).toBe("Ana");
    expect((await lastLogEntry(again)).action).toBe("password_link_used");
  });

  test("works for only one of two who open it at once", async () => {
    const token = await linkFor(memberId(await rig.register()));
    const outcomes = await Promise.all([1, 2].map(() => outcome(spend(token))));
    expect(new Set(outcomes)).toEqual(new Set(["403 access_link_invalid", "accepted"]));
  });

  test.each([
    ["it expires", () => sql(rig, `UPDATE access_links SET expires = ${Date.now() - 1}`)],
    ["another is made", (member) => linkFor(memberId(member))],
    [
      "the password changes",
      (member) => editMember(member, member, { oldPassword: PASSWORD, password, passwordConfirm: password }),
    ],
    ["its maker stops being an admin", (_, admin) => editMember(admin, admin, { isAdmin: false })],
    ["the member is removed", (member, admin) => admin.collection("users").delete(memberId(member))],
  ])("ends when %s", async (_, end) => {
    const [member, admin] = await Promise.all([rig.register(), rig.register({ isAdmin: true })]);
    const token = await linkFor(memberId(member), admin);
    expect(await outcome(check(token))).toBe("accepted");
    await end(member, admin);
    expect(await outcome(spend(token))).toBe("403 access_link_invalid");
  });

  test("is not for an admin's own account", async () => {
    expect(await outcome(linkFor(memberId(rig.admin)))).toBe("403 forbidden");
  });
});

test("a removal says how many picks of the current season go with it, and moves no finished season", async () => {
  const pau = await rig.register();
  const played = await rig.createJornada();
  await rig.predict(pau, played, ["1-0"]);
  await rig.enterResults(played, ["1-0"]);
  await rig.admin.collection("seasons").create({ name: "Next" });
  await rig.predict(pau, await rig.createJornada(), ["1-0", "2-0"]);
  expect(await get(rig.admin, `members/${memberId(pau)}/removal`)).toEqual({ picks: 2 });

  await rig.admin.collection("users").delete(memberId(pau));
  expect(await rowOf(rig.admin, pau)).toBeUndefined();
  const { rows } = await get(rig.admin, "standings", { season: played.seasonId });
  expect(rows.find(({ id }) => id === memberId(pau)).score).toBe(8);
});

describe("quiniela recover", () => {
  async function recover(args, data = rig.dataFolder) {
    const command = runCommand(["recover", "--data", data, ...args]);
    return { code: await command.ended, output: command.output() };
  }

  test("names the admins when given anyone else, and a folder that holds no pool", async () => {
    const player = await rig.register();
    expect(await recover([emailOf(player)])).toEqual({
      code: 1,
      output: expect.stringContaining(ADMIN.email),
    });
    expect(await recover([], `${rig.dataFolder}/none`)).toEqual({
      code: 1,
      output: expect.stringContaining("no pool in"),
    });
  });

  test("prints a link that works, whether the server is running or not", async () => {
    const running = await recover(["Admin@Example.com"]);
    expect(running.output).toContain(`${rig.url}/access#`);
    expect(await lastLogEntry(rig.admin)).toEqual({
      actor: "",
      action: "password_link_made",
      details: { member: "Admin" },
    });
    await spend(tokenIn(running.output));

    let stopped;
    await rig.restart(async () => {
      stopped = await recover([ADMIN.email, "--url", "https://pool.example.com"]);
    });
    expect(stopped.output).toContain("https://pool.example.com/access#");
    await spend(tokenIn(stopped.output), { password: "yet-another" });
    expect(await outcome(signIn(rig.url, { email: ADMIN.email, password: "yet-another" }))).toBe("accepted");
  });
});
