import { ADMIN, connect, PASSWORD } from "@quiniela/test-rig";
import { describe, expect, test, vi } from "vitest";
import { mailServerForFile } from "./mail-server";
import { pipelined } from "./raw-requests";
import { editMember, emailOf, outcome, post, rigForFile, savePicks, sync } from "./requests";

const inbox = await mailServerForFile();
const BY_DEFAULT = { QUINIELA_RATE_LIMITS: undefined };

/** A visitor whose requests carry this `X-Forwarded-For`. */
function visitor(rig, forwardedFor) {
  const client = connect(rig.url);
  client.beforeSend = (url, options) => ({
    url,
    options: { ...options, headers: { ...options.headers, "X-Forwarded-For": forwardedFor } },
  });
  return client;
}

const signIn = (client, email, password) => client.collection("users").authWithPassword(email, password);

/** More would wait at the door for longer than a visitor may, on a busy machine. */
const AT_ONCE = 25;

/** Sends requests together, and counts those that the limits let through. */
async function letThrough(count, request) {
  const outcomes = [];
  while (outcomes.length < count) {
    const length = Math.min(AT_ONCE, count - outcomes.length);
    const sent = Array.from({ length }, (_, index) => outcome(request(outcomes.length + index)));
    outcomes.push(...(await Promise.all(sent)));
  }
  return outcomes.filter((result) => result !== "429").length;
}

describe("with no proxy named", () => {
  const rig = rigForFile({ env: BY_DEFAULT });

  test("thirty friends at one address sign up together and play", async () => {
    const jornada = await rig.createJornada();
    const friends = await Promise.all(Array.from({ length: 30 }, () => rig.register()));
    const play = friends.flatMap((friend) => [sync(friend), savePicks(friend, jornada, ["1-0"])]);
    expect(await outcome(Promise.all(play))).toBe("accepted");
  });

  test("a password gets ten guesses, however the account is spelt and whatever address is claimed", async () => {
    const email = emailOf(await rig.register());
    const guess = (n) => signIn(visitor(rig, `192.0.2.${n}`), email.toUpperCase() + " ".repeat(n), "a-guess");
    expect(await letThrough(15, guess)).toBe(10);
    expect(await outcome(signIn(connect(rig.url), email, PASSWORD))).toBe("429");
    expect(await outcome(signIn(connect(rig.url), ADMIN.email, PASSWORD))).toBe("accepted");
  });

  test("so does the current password in a change, and the member plays on", async () => {
    const member = await rig.register();
    const change = { oldPassword: "a-guess", password: "stolen", passwordConfirm: "stolen" };
    expect(await letThrough(12, () => editMember(member, member, change))).toBe(10);
    expect(await outcome(editMember(member, member, { firstName: "Ana" }))).toBe("accepted");
  });

  test.each([
    ["access/check", "access", 200],
    ["entrance", "entrance", 300],
  ])("guessing at links through %s is stopped", async (check, spend, limit) => {
    const guess = (n) => post(visitor(rig, `192.0.2.${n % 250}`), n % 2 ? check : spend, { token: `t${n}` });
    expect(await letThrough(limit + 5, guess)).toBe(limit);
  });

  test("guessing at the set-up link is stopped", async () => {
    // The command has used one, to learn whether to print the link.
    expect(await letThrough(55, (n) => post(connect(rig.url), "setup/check", { token: `t${n}` }))).toBe(49);
  });

  test("an address may ask for twenty mails", async () => {
    const ask = (n) => connect(rig.url).collection("users").requestPasswordReset(`someone${n}@example.com`);
    expect(await letThrough(25, ask)).toBe(20);
  });
});

describe("behind a named proxy", () => {
  const rig = rigForFile({
    env: { ...BY_DEFAULT, ...inbox.env, QUINIELA_PROXY_HEADER: "X-Forwarded-For" },
  });

  test("a guesser is known by the address that the proxy saw, and the member still gets in", async () => {
    const email = emailOf(await rig.register());
    const guess = (n) => signIn(visitor(rig, `192.0.2.${n}, 198.51.100.1`), email, "a-guess");
    expect(await letThrough(12, guess)).toBe(10);
    expect(await outcome(signIn(visitor(rig, "198.51.100.2"), email, PASSWORD))).toBe("accepted");
  });

  test("many addresses together get fifty guesses at one account, real or not", async () => {
    const guess = (n) => signIn(visitor(rig, `192.0.2.${n}`), "nobody@example.com", "a-guess");
    expect(await letThrough(55, guess)).toBe(50);
  });

  test("device codes get ten guesses from an address, whatever it gets right, and two hundred from all", async () => {
    const { code } = await post(rig.admin, "device/code");
    const guess = (from, n) => post(visitor(rig, from), n % 2 ? "device" : "device/check", { code: `${n}` });
    expect(await letThrough(6, (n) => guess("198.51.100.9", n))).toBe(6);
    expect(await outcome(post(visitor(rig, "198.51.100.9"), "device/check", { code }))).toBe("accepted");
    expect(await letThrough(6, (n) => guess("198.51.100.9", n))).toBe(4);
    expect(await letThrough(195, (n) => guess(`192.0.2.${n}`, n))).toBe(190);
    expect(await outcome(post(visitor(rig, "198.51.100.10"), "device", { code }))).toBe("429");
  });

  test("one address gets a hundred sign-ins across all accounts", async () => {
    const spray = (n) => signIn(visitor(rig, "198.51.100.3"), `someone${n}@example.com`, "");
    expect(await letThrough(105, spray)).toBe(100);
  });

  test("many addresses together cannot flood a member with mail", async () => {
    const email = emailOf(await rig.register());
    const ask = (n, to) => visitor(rig, `192.0.2.${n}`).collection("users").requestPasswordReset(to);
    await letThrough(20, (n) => ask(n, email));
    await ask(0, ADMIN.email);
    await Promise.all([email, ADMIN.email].map(inbox.firstTo));
    expect(inbox.to(email).length).toBeLessThanOrEqual(3);
  });

  test("a password mail that fails uses up none of the member's allowance", async () => {
    const email = emailOf(await rig.register());
    const ask = () => visitor(rig, "192.0.2.99").collection("users").requestPasswordReset(email);
    const failures = () => rig.output().split(`could not be sent to ${email}`).length - 1;
    inbox.refusals.set(email, "451 Later");
    for (const count of [1, 2, 3]) {
      await ask();
      await vi.waitUntil(() => failures() === count, { timeout: 20_000, interval: 10 });
    }
    inbox.refusals.clear();
    await ask();
    expect((await inbox.firstTo(email)).subject).toContain("new password");
  });

  test("pages and files have a limit too, which stops neither other addresses nor a member's save", async () => {
    const [member, jornada] = [await rig.register(), await rig.createJornada()];
    const from = (address) => ({ "X-Forwarded-For": address });
    const statuses = await pipelined(rig.url, "/embed", from("198.51.100.5"), 2001);
    expect([statuses.indexOf(429), statuses.length]).toEqual([2000, 2001]);

    for (const path of ["/", "/widget.js", "/remotes.json", "/missing.js"]) {
      const { status, headers } = await fetch(rig.url + path, { headers: from("198.51.100.5") });
      expect([status, headers.get("Retry-After")]).toEqual([429, expect.stringMatching(/^([1-9]|10)$/)]);
    }
    expect((await fetch(rig.url, { headers: from("198.51.100.6") })).status).toBe(200);

    const table = await pipelined(rig.url, "/api/quiniela/standings", from("198.51.100.5"), 3001);
    expect(table.indexOf(429)).toBe(3000);
    const neighbour = visitor(rig, "198.51.100.5");
    neighbour.authStore.save(member.authStore.token);
    expect(await outcome(savePicks(neighbour, jornada, ["1-0"]))).toBe("accepted");
  });

  test("the right password wipes the slate", async () => {
    const email = emailOf(await rig.register());
    const forgetful = visitor(rig, "198.51.100.4");
    await letThrough(9, () => signIn(forgetful, email, "a-guess"));
    await signIn(forgetful, email, PASSWORD);
    expect(await letThrough(2, () => signIn(forgetful, email, "a-guess"))).toBe(2);
  });
});
