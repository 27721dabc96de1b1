import { ADMIN, connect, memberId, PASSWORD, signIn } from "@quiniela/test-rig";
import { describe, expect, test } from "vitest";
import {
  editMember,
  fetchAs,
  get,
  HOUR,
  lastLogEntry,
  outcome,
  post,
  rigForFile,
  savePicks,
  sync,
  tokenIn,
} from "./requests";
import { SQL_ROUTE, sql } from "./sql-route";

const rig = rigForFile({ files: SQL_ROUTE });
const attempt = "the-secret-of-one-device";
const password = "a-new-password";

const visit = (path, body) => post(connect(rig.url), path, body);
const linkFor = async (id) => tokenIn((await post(rig.admin, `members/${id}/link`)).url);
const codeOf = async (member) => (await post(member, "device/code")).code;
const listed = async (id) => (await get(rig.admin, "accounts")).accounts.find((one) => one.id === id);

async function clientOf(signingIn) {
  const { token, record } = await signingIn;
  const client = connect(rig.url);
  client.authStore.save(token, record);
  return client;
}

let named = 0;
const addNamed = async () => (await post(rig.admin, "members", { firstName: `Named ${++named}` })).id;
const byLink = async (id) => clientOf(visit("access", { token: await linkFor(id ?? (await addNamed())) }));

describe("a link alone", () => {
  test("signs in a member created by name, once, and is not spent by looking", async () => {
    const id = await addNamed();
    const token = await linkFor(id);
    await visit("access/check", { token });
    expect(await listed(id)).not.toHaveProperty("hasUsedLink");

    const reply = await visit("access", { token, language: "es" });
    expect(Object.keys(reply)).toEqual(["token", "record"]);
    expect(reply.record).toMatchObject({ id, email: "", language: "es", collectionName: "users" });
    expect(Object.keys(reply.record).join()).not.toMatch(/password|tokenKey/);
    expect(await outcome(savePicks(await clientOf(reply), await rig.createJornada(), ["2-1"]))).toBe(
      "accepted",
    );
    expect(await listed(id)).toMatchObject({ hasUsedLink: true });
    expect(await outcome(visit("access", { token }))).toBe("403 access_link_invalid");
  });

  test("never opens an account that has a password", async () => {
    const id = memberId(await rig.register());
    const token = await linkFor(id);
    expect(await outcome(visit("access", { token }))).toBe("400 invalid_body");
    await sql(rig, `UPDATE users SET email = '' WHERE id = '${id}'`);
    expect(await outcome(visit("access", { token }))).toBe("400 invalid_body");
  });

  test("signs every other device out and is logged, so nobody uses one unnoticed", async () => {
    const lostPhone = await byLink();
    const code = await codeOf(lostPhone);
    const { url, expires } = await post(rig.admin, `members/${memberId(lostPhone)}/link`);
    expect(Math.round((Date.parse(expires) - Date.now()) / HOUR)).toBe(48);
    expect((await lastLogEntry(lostPhone)).action).toBe("login_link_made");

    const newPhone = await clientOf(visit("access", { token: tokenIn(url), language: "en" }));
    expect((await lastLogEntry(newPhone)).action).toBe("login_link_used");
    expect((await sync(newPhone)).account.language).toBe("ca");
    expect(await outcome(sync(lostPhone))).toBe("401 unauthenticated");
    expect(await visit("signed-out", { token: lostPhone.authStore.token })).toEqual({ reason: "link" });
    expect(await outcome(visit("device", { code }))).toBe("403 device_code_invalid");
  });

  test("leaves room for an address and a password, with no old one, and then for the admin's role", async () => {
    const member = await byLink();
    const email = "later@example.com";
    const promote = () => outcome(editMember(rig.admin, member, { isAdmin: true }));
    expect(await promote()).toBe("400 member_unclaimed");
    expect(await outcome(editMember(member, member, { email }))).toMatch(/^400/);
    for (const [given, expected] of [
      [{ password }, "400 email_required"],
      [{ email }, "400 invalid_body"],
      [{ email: ADMIN.email, password }, "400 email_taken"],
      [{ email, password: "12345" }, "400 validation_min_text_constraint"],
      [{ email, password: "é".repeat(36) }, "400 password_too_long"],
    ]) {
      expect(await outcome(post(member, "credentials", given))).toBe(expected);
    }

    const renewed = await clientOf(post(member, "credentials", { email: " Later@example.com", password }));
    expect(await outcome(post(renewed, "credentials", { email, password: PASSWORD }))).toBe("403 forbidden");
    expect(memberId(await signIn(rig.url, { email, password }))).toBe(memberId(member));
    expect(await promote()).toBe("accepted");
  });
});

test.each([
  ["a link alone", "access", async () => ({ token: await linkFor(await addNamed()) })],
  [
    "a password link",
    "access",
    async () => ({ token: await linkFor(memberId(await rig.register())), password }),
  ],
  ["a device's code", "device", async () => ({ code: await codeOf(rig.admin) })],
])("%s can be repeated by the device that spent it, and by no other", async (_, route, make) => {
  const shown = await make();
  const taps = await Promise.all([1, 2].map(() => clientOf(visit(route, { ...shown, attempt }))));
  for (const tap of taps) expect(await outcome(sync(tap))).toBe("accepted");
  expect(await outcome(visit(`${route}/check`, { ...shown, attempt }))).toBe("accepted");

  const handedOn = JSON.stringify([shown.token, attempt]);
  for (const other of [{}, { attempt: `${attempt}!` }, { token: handedOn }]) {
    expect(await outcome(visit(route, { ...shown, ...other }))).toMatch(/^403/);
  }
});

describe("a device's code", () => {
  test("signs one more device in, however it is typed, and none out", async () => {
    const phone = await byLink();
    const { code, url, expires } = await post(phone, "device/code");
    expect(url).toBe(`${rig.url}/device#${code}`);
    expect(Math.round((Date.parse(expires) - Date.now()) / 60_000)).toBe(10);

    const tablet = await clientOf(
      visit("device", { code: ` ${code.slice(0, 4).toLowerCase()} - ${code.slice(4)}\n` }),
    );
    for (const device of [phone, tablet]) expect((await sync(device)).account.id).toBe(memberId(phone));
    expect(await outcome(visit("device", { code }))).toBe("403 device_code_invalid");
  });

  test("sets no password, and ends with the next or with its time", async () => {
    const [first, code] = [await codeOf(rig.admin), await codeOf(rig.admin)];
    expect(await outcome(visit("access", { token: code, password }))).toBe("403 access_link_invalid");
    expect(await outcome(visit("device", { code: first }))).toBe("403 device_code_invalid");
    await sql(rig, `UPDATE access_links SET expires = ${Date.now() - 1}`);
    expect(await outcome(visit("device", { code }))).toBe("403 device_code_invalid");
  });
});

describe("the cookie", () => {
  const ask = (client, method, path, headers) =>
    fetchAs(client, `/api/quiniela/${path}`, { method, headers });
  const setCookie = async (member, headers) =>
    (await ask(member, "POST", "session", headers)).headers.get("Set-Cookie");
  const cookieOf = async (member, headers) => (await setCookie(member, headers)).split(";")[0];
  const byCookie = (Cookie, method, path, headers) =>
    ask(connect(rig.url), method, path, { Cookie, ...headers });
  const renews = async (cookie, headers) =>
    (await byCookie(cookie, "POST", "session/renew", headers)).status === 200;

  test("is hidden from scripts, other sites and other routes, and secure over HTTPS", async () => {
    const terms = "Path=/api/quiniela/session; Max-Age=34560000; HttpOnly; SameSite=Strict";
    const termsFrom = async (Origin) => (await setCookie(rig.admin, { Origin })).replace(/^.*?; /, "");
    expect(await termsFrom(rig.url)).toBe(terms);
    expect(await termsFrom("https://pool.example.com")).toBe(`${terms}; Secure`);
  });

  test("renews the sign-in for the pool's own pages, and does nothing else", async () => {
    const member = await byLink();
    const cookie = await cookieOf(member);
    const renewed = await clientOf((await byCookie(`other=1; ${cookie}`, "POST", "session/renew")).json());
    expect((await sync(renewed)).account.id).toBe(memberId(member));
    expect(await cookieOf(renewed, { Cookie: cookie })).toBe(cookie);

    for (const site of ["cross-site", "same-site"])
      expect(await renews(cookie, { "Sec-Fetch-Site": site })).toBe(false);
    for (const path of ["sync", "session", "device/code"])
      expect((await byCookie(cookie, "POST", path)).status).toBe(401);
  });

  test.each([
    ["its browser logs out", (_, cookie) => byCookie(cookie, "DELETE", "session")],
    ["another member signs in there", (_, cookie) => cookieOf(rig.admin, { Cookie: cookie })],
    ["a password is set", (member) => post(member, "credentials", { email: "set@example.com", password })],
    ["a new link is used", (member) => byLink(memberId(member))],
    ["the member is removed", (member) => rig.admin.collection("users").delete(memberId(member))],
    ["it expires", () => sql(rig, `UPDATE sessions SET expires = ${Date.now() - 1}`)],
    ["twenty newer are given", (member) => Promise.all(Array.from({ length: 20 }, () => cookieOf(member)))],
  ])("ends when %s", async (_, end) => {
    const member = await byLink();
    const cookie = await cookieOf(member);
    expect(await renews(cookie)).toBe(true);
    await end(member, cookie);
    expect(await renews(cookie)).toBe(false);
  });
});
