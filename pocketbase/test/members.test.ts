import { connect, memberId, PASSWORD, signIn } from "@quiniela/test-rig";
import { beforeAll, describe, expect, test } from "vitest";
import { follow } from "./follow";
import { editMember, get, HOUR, lastLogEntry, outcome, reasonOf, rigForFile, rowOf } from "./requests";

const rig = rigForFile();
const ANA = { email: "ana@example.com", password: PASSWORD };
let ana;

beforeAll(async () => {
  ana = await rig.register({ ...ANA, firstName: "Ana" });
});

const storedMember = (member) => rig.admin.collection("users").getOne(memberId(member));

describe("registration", () => {
  const register = (given) => {
    const { password = PASSWORD } = given;
    const fields = { email: "new@example.com", firstName: "New", lastName: "Member", ...given };
    return connect(rig.url)
      .collection("users")
      .create({ ...fields, password, passwordConfirm: password });
  };

  test("always makes a player, with a hidden address, in Catalan unless told", async () => {
    const given = {
      email: " Keen@Example.com ",
      password: "sixsix",
      isAdmin: true,
      isViewer: true,
      emailVisibility: true,
    };
    await register(given);
    const { authStore } = await signIn(rig.url, { email: "keen@example.com", password: "sixsix" });
    expect(authStore.record).toMatchObject({
      email: "keen@example.com",
      isAdmin: false,
      isViewer: false,
      emailVisibility: false,
      language: "ca",
    });
  });

  test.each([
    [{ email: "Ana@Example.com " }, "400 validation_not_unique"],
    [{ email: "ana" }, "400 validation_is_email"],
    [{ email: " " }, "400 email_required"],
    [{ password: "short" }, "400 validation_min_text_constraint"],
    [{ firstName: " " }, "400 name_required"],
    [{ lastName: "" }, "400 name_required"],
    [{ language: "fr" }, "400 invalid_language"],
  ])("with %j is refused as %s", async (given, expected) => {
    expect(await outcome(register(given))).toBe(expected);
  });
});

describe("signing in", () => {
  test("forgives the case of an address and the spaces around it, but not a wrong password", async () => {
    const email = "Ana@Example.com ";
    expect(memberId(await signIn(rig.url, { ...ANA, email }))).toBe(memberId(ana));
    expect(await outcome(signIn(rig.url, { email, password: "wrong-one" }))).toBe("400");
  });

  test("lasts a year", () => {
    const { exp } = JSON.parse(Buffer.from(ana.authStore.token.split(".")[1], "base64url"));
    expect(exp * 1000 - Date.now()).toBeGreaterThan(365 * 24 * HOUR);
  });
});

describe("a profile", () => {
  test.each(["<img src=x onerror=alert(1)>", "=1+1", "O'Neill", "{{count}}", "{:id}", "$t(x)", "Núria 🏆"])(
    "keeps the name %s as typed",
    async (firstName) => {
      await editMember(ana, ana, { firstName });
      expect((await rowOf(ana)).name).toBe(firstName);
    },
  );

  test.each([
    [{ isAdmin: true }, { code: "forbidden", field: "isAdmin" }],
    [{ isViewer: true }, { code: "forbidden", field: "isViewer" }],
    [{ emailVisibility: true }, { code: "forbidden", field: "emailVisibility" }],
    [{ lastName: "" }, { code: "name_required", field: "lastName" }],
    [{ language: "fr" }, { code: "invalid_language", field: "language" }],
  ])("refuses %j", async (body, reason) => {
    const before = await storedMember(ana);
    expect(await reasonOf(editMember(ana, ana, body))).toEqual(reason);
    expect(await storedMember(ana)).toEqual(before);
  });

  test("changes its password only with the current one", async () => {
    const email = "careful@example.com";
    const member = await rig.register({ email });
    const change = (oldPassword) =>
      outcome(editMember(member, member, { oldPassword, password: "another", passwordConfirm: "another" }));

    expect(await change("wrong-one")).toBe("400 validation_invalid_old_password");
    expect(await change(PASSWORD)).toBe("accepted");
    expect(await outcome(signIn(rig.url, { email, password: PASSWORD }))).toBe("400");
    expect(await outcome(signIn(rig.url, { email, password: "another" }))).toBe("accepted");
  });

  test("does not undo a change of role that it races", async () => {
    const member = await rig.register();
    for (let round = 0; round < 10; round++) {
      const expected = { isViewer: round % 2 === 0, lastName: `Round ${round}` };
      await Promise.all([
        editMember(rig.admin, member, { isViewer: expected.isViewer }),
        editMember(member, member, { lastName: expected.lastName }),
      ]);
      expect(await storedMember(member)).toMatchObject(expected);
    }
  });
});

describe("an e-mail address", () => {
  test("is in no list or event that another member gets, and admins have a route for it", async () => {
    const live = await follow(rig.admin, ["users/*"]);
    await editMember(ana, ana, { language: "es" });
    const { record } = await live.heard("users/*", (event) => event.record.id === memberId(ana));
    const lists = [await rig.admin.collection("users").getFullList(), await get(rig.admin, "roster"), record];

    expect(JSON.stringify(lists)).not.toContain(ANA.email);
    expect((await get(rig.admin, "accounts")).accounts).toContainEqual(
      expect.objectContaining({ id: memberId(ana), email: ANA.email, language: "es" }),
    );
  });

  test("cannot be guessed at through a subscription's filter", async () => {
    const guess = `users/*?options=${encodeURIComponent(JSON.stringify({ query: { filter: "email ~ 'ana@'" } }))}`;
    const live = await follow(await rig.register(), [guess, "users/*"]);
    for (const language of ["ca", "es"]) {
      await editMember(ana, ana, { language });
      await live.heard(
        "users/*",
        ({ record }) => record.id === memberId(ana) && record.language === language,
      );
    }
    expect(live.all(guess)).toEqual([]);
  });

  test.each([
    ["users", { sort: "-email" }],
    ["users", { filter: "email:lower ~ 'admin'" }],
    ["predictions", { sort: "playerId.email" }],
  ])("cannot be searched for in %s with %j", async (collection, options) => {
    expect(await outcome(ana.collection(collection).getFullList(options))).toBe("403 forbidden");
  });
});

describe("an admin", () => {
  test.each([
    { password: "taken-over", passwordConfirm: "taken-over" },
    { password: "taken-over", passwordConfirm: "taken-over", oldPassword: PASSWORD },
    { email: "mine@example.com" },
    { language: "ca" },
  ])("cannot set %j for another member", async (body) => {
    expect(await outcome(editMember(rig.admin, ana, body))).toBe("403 forbidden");
    expect(await outcome(signIn(rig.url, ANA))).toBe("accepted");
  });

  test("cannot take another name unseen, though a player can", async () => {
    const admin = await rig.register({ firstName: "Oriol", lastName: "Mas", isAdmin: true });
    await editMember(admin, admin, { firstName: "Montse" });
    await editMember(ana, ana, { lastName: "Renamed" });
    expect(await lastLogEntry(ana)).toEqual({
      actor: "Oriol Mas",
      action: "admin_renamed",
      details: { member: "Montse Mas" },
    });
    await rig.admin.collection("users").delete(memberId(admin));
  });

  test("changes roles and removes members, in the log", async () => {
    const member = await rig.register({ firstName: "Pau", lastName: "Roca", isViewer: true });
    expect(await lastLogEntry(ana)).toEqual({
      actor: "Admin",
      action: "roles_changed",
      details: { member: "Pau Roca", isAdmin: false, isViewer: true },
    });
    await rig.admin.collection("users").delete(memberId(member));
    expect(await lastLogEntry(ana)).toMatchObject({
      action: "member_removed",
      details: { member: "Pau Roca" },
    });
    expect(await outcome(get(member, "standings"))).toBe("401 unauthenticated");
  });

  test("who is the last can neither step down nor be removed, even when two try at once", async () => {
    const { admin } = rig;
    expect(await outcome(editMember(admin, admin, { isAdmin: false }))).toBe("400 last_admin");
    expect(await outcome(admin.collection("users").delete(memberId(admin)))).toBe("400 last_admin");

    const second = await rig.register({ isAdmin: true });
    const outcomes = await Promise.all(
      [admin, second].map((one) => outcome(editMember(one, one, { isAdmin: false }))),
    );
    expect(new Set(outcomes)).toEqual(new Set(["400 last_admin", "accepted"]));
  });
});
