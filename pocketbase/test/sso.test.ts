import { ADMIN, connect, memberId, PASSWORD, signIn, startRig } from "@quiniela/test-rig";
import { startSso } from "@quiniela/test-rig/start-sso";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { JOBS_BY_HAND, runJob } from "./jobs-by-hand";
import { emailOf, get, lastLogEntry, outcome, patch, post, sync, tokenIn } from "./requests";
import { SQL_ROUTE, sql } from "./sql-route";

let sso;
let rig;

beforeAll(async () => {
  sso = await startSso();
  rig = await startRig({ env: sso.env, files: { ...SQL_ROUTE, ...JOBS_BY_HAND } });
});
afterAll(() => Promise.all([rig?.stop(), sso?.stop()]));

const providers = async () => (await connect(rig.url).collection("users").listAuthMethods()).oauth2.providers;
const page = async () => (await fetch(rig.url)).text();
const verified = (email) => ({ email, email_verified: true, given_name: "Ana", family_name: "Puig" });
const unlink = (client) => client.send("/api/quiniela/sso", { method: "DELETE" });

/** Signs in by the provider, or links it if `client` is signed in. */
async function enter(subject, createData, client = connect(rig.url)) {
  const [{ name, authURL, codeVerifier }] = await providers();
  const back = `${rig.url}/sso`;
  const code = await sso.codeFor(authURL + encodeURIComponent(back), subject);
  await client.collection("users").authWithOAuth2Code(name, code, codeVerifier, back, createData);
  return client;
}

test("a newcomer joins as a player, whatever createData says, and comes back to the same account", async () => {
  sso.people.ana = verified("Ana@Acme.example");
  const claimed = {
    isAdmin: true,
    isViewer: true,
    group: "Board",
    email: "x@example.com",
    id: "a".repeat(15),
  };
  const ana = await enter("ana", {
    ...claimed,
    password: PASSWORD,
    passwordConfirm: PASSWORD,
    language: "es",
  });

  expect((await sync(ana)).account).toEqual({
    id: expect.not.stringMatching(claimed.id),
    firstName: "Ana",
    lastName: "Puig",
    email: "ana@acme.example",
    language: "es",
    isAdmin: false,
    isViewer: false,
  });
  expect(await get(ana, "sso")).toEqual({ isLinked: true, hasPassword: false });
  expect(await outcome(unlink(ana))).toBe("403 forbidden");

  sso.people.ana = verified("married@acme.example");
  expect(memberId(await enter("ana"))).toBe(memberId(ana));
  expect(await outcome(sync(ana))).toBe("accepted");
});

test("an address that the provider has not verified is not kept", async () => {
  sso.people.pau = { email: "pau@acme.example", name: "Pau Roca" };
  expect((await sync(await enter("pau"))).account).toMatchObject({ firstName: "Pau", email: "" });
});

test.each([false, true])(
  "no address opens an account or changes it, with verified %s",
  async (isVerified) => {
    sso.people.other = { email: ADMIN.email.toUpperCase(), email_verified: isVerified };
    expect(await outcome(enter("other", { email: ADMIN.email }))).toBe("400 sso_unlinked");
    expect(await outcome(sync(rig.admin))).toBe("accepted");
    expect(await outcome(signIn(rig.url, ADMIN))).toBe("accepted");
  },
);

test("a member links and unlinks it, and keeps their address, password and sign-ins", async () => {
  const [member, other] = [await rig.register(), await rig.register()];
  const credentials = { email: emailOf(member), password: PASSWORD };
  sso.people.work = verified("work@acme.example");
  await enter("work", {}, await signIn(rig.url, credentials));
  expect(await lastLogEntry(member)).toMatchObject({ action: "sso_linked" });
  expect((await enter("work")).authStore.record).toMatchObject({
    id: memberId(member),
    email: emailOf(member),
  });
  expect(await outcome(signIn(rig.url, credentials))).toBe("accepted");
  expect(await outcome(enter("work", {}, other))).toBe("400 sso_taken");

  await unlink(member);
  expect(await get(member, "sso")).toEqual({ isLinked: false, hasPassword: true });
});

test("an access link shuts out whoever had linked the account", async () => {
  const squatter = await enter("squatter", {}, await rig.register());
  const { url } = await post(rig.admin, `members/${memberId(squatter)}/link`);
  await post(connect(rig.url), "access", { token: tokenIn(url), password: "the-owner's" });
  expect(memberId(await enter("squatter"))).not.toBe(memberId(squatter));
});

test("a subject of another provider is someone else", async () => {
  const before = await enter("42");
  await sql(
    rig,
    `UPDATE _externalAuths SET providerId = 'https://old.example 42' WHERE providerId LIKE '% 42'`,
  );
  expect(await get(before, "sso")).toMatchObject({ isLinked: false });
  expect(memberId(await enter("42"))).not.toBe(memberId(before));
});

test("invitations decide who joins, and a removed member needs one again", async () => {
  await patch(rig.admin, "registration", { needsInvitation: true });
  onTestFinished(() => patch(rig.admin, "registration", { needsInvitation: false }));
  const { invitations } = await post(rig.admin, "invitations", { name: "Office", group: "Sales" });

  expect(await outcome(enter("new"))).toBe("403 invitation_required");
  expect(await outcome(enter("new", { invitation: "wrong" }))).toBe("403 invitation_invalid");
  const joined = await enter("new", { invitation: tokenIn(invitations[0].url) });
  expect(joined.authStore.record.group).toBe("Sales");
  expect((await get(rig.admin, "invitations")).invitations[0].uses).toBe(1);

  await rig.admin.collection("users").delete(memberId(joined));
  expect(await outcome(enter("new"))).toBe("403 invitation_required");
  await post(rig.admin, `deletions/${memberId(joined)}/undo`);
  expect(memberId(await enter("new"))).toBe(memberId(joined));
});

test("a provider that is down at the start is reported, and taken up once it answers", async () => {
  await rig.restart(() => (sso.isDown = true));
  expect(rig.output()).toMatch(/Single sign-on is unavailable.*QUINIELA_OIDC_ISSUER.* answered 503/);
  expect(await providers()).toEqual([]);

  sso.isDown = false;
  await runJob(rig, "retryProvider");
  expect(await providers()).toMatchObject([{ displayName: "Acme" }]);
  expect(await page()).toContain('id="sso"');
});

test("with a setting gone the pool says which, and keeps nothing of the provider", async () => {
  await rig.restart(undefined, { QUINIELA_OIDC_CLIENT_ID: "" });
  expect(rig.output()).toContain("Single sign-on is off. Missing or malformed: QUINIELA_OIDC_CLIENT_ID");
  expect(await providers()).toEqual([]);
  expect(await page()).not.toContain('id="sso"');
  const [options] = await sql(rig, "SELECT options AS value FROM _collections WHERE name = 'users'");
  expect(options).not.toContain(sso.env.QUINIELA_OIDC_CLIENT_SECRET);
});
