import { createHash } from "node:crypto";
import { crc32, deflateSync } from "node:zlib";
import { connect, memberId } from "@quiniela/test-rig";
import ICAL from "ical.js";
import { beforeAll, describe, expect, test } from "vitest";
import { follow } from "./follow";
import { mailServerForFile } from "./mail-server";
import { emailOf, fetchAs, get, lastLogEntry, outcome, patch, post, rigForFile, sync } from "./requests";

const inbox = await mailServerForFile();
const rig = rigForFile({ env: { ...inbox.env, QUINIELA_MAIL_FROM: "pool@example.com" } });

const DEFAULTS = { name: "Quiniela", language: "ca", accent: "#2447d6", welcome: "" };
const NAME = `</title></style></script><b>"$&', x@y.z;\\`;
const WELCOME = `"><img src=x> Hola 🏆\n\n$' </script>`;

const textAt = async (path) => (await fetch(rig.url + path)).text();
const unescaped = (html) => html.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
const previewIn = (page, name) => unescaped(new RegExp(`"og:${name}" content="([^"]*)"`).exec(page)[1]);

let ana;
let pau;
beforeAll(async () => {
  [ana, pau] = await Promise.all([rig.register(), rig.register()]);
});

function chunk(kind, data = Buffer.alloc(0)) {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(kind), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

/** A black square, with any other chunks before its data. */
function png(side, ...chunks) {
  const header = Buffer.from([0, 0, side >> 8, side, 0, 0, side >> 8, side, 8, 0, 0, 0, 0]);
  const pixels = chunk("IDAT", deflateSync(Buffer.alloc(side * (side + 1))));
  const signature = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
  return Buffer.concat([signature, chunk("IHDR", header), ...chunks, pixels, chunk("IEND")]);
}

const urlOf = (bytes, type = "image/png") => `data:${type};base64,${Buffer.from(bytes).toString("base64")}`;
const postLogo = (small = urlOf(png(96))) =>
  post(rig.admin, "identity/logo", { urls: { 96: small, 192: urlOf(png(192)), 512: urlOf(png(512)) } });
const removeLogo = () => rig.admin.send("/api/quiniela/identity/logo", { method: "DELETE" });

test("a pool that has chosen nothing, or has gone back on it, shows no trace", async () => {
  const shown = () => Promise.all(["/", "/manifest.json"].map(textAt));
  const before = await shown();
  expect(before[0]).not.toMatch(/identity|og:|<style/);
  expect(await get(connect(rig.url), "identity")).toEqual(DEFAULTS);

  await patch(rig.admin, "identity", { name: "La Porra", accent: "#0B6B4A" });
  await postLogo();
  await patch(rig.admin, "house-rules", { text: "10 € each" });
  expect((await sync(ana)).identity).toMatchObject({ name: "La Porra", accent: "#0b6b4a", language: "ca" });

  await patch(rig.admin, "identity", DEFAULTS);
  await removeLogo();
  await patch(rig.admin, "house-rules", { text: " \n " });
  expect(await shown()).toEqual(before);
  expect(Object.keys(await sync(ana)).join()).not.toMatch(/identity|houseRules|hasPaid/);
  expect(await get(ana, "standings")).not.toHaveProperty("brand");
});

test.each([
  [{ name: " \u200b\u202e" }, "400 name_required"],
  [{ name: "x".repeat(81) }, "400 name_too_long"],
  [{ language: "fr" }, "400 invalid_language"],
  [{ accent: "red" }, "400 invalid_colour"],
  [{ accent: "#123456;}" }, "400 invalid_colour"],
  [{ welcome: 7 }, "400 invalid_body"],
  [{ welcome: "x".repeat(501) }, "400 text_too_long"],
  [{ logo: "../x" }, "accepted"],
])("bad change %# changes nothing", async (body, expected) => {
  expect(await outcome(patch(rig.admin, "identity", body))).toBe(expected);
  expect(await get(ana, "identity")).toEqual(DEFAULTS);
});

describe("a name and a welcome stay text", () => {
  beforeAll(() => patch(rig.admin, "identity", { name: NAME, welcome: WELCOME, language: "es" }));

  test("in the page, its preview and the installed app, across a restart too", async () => {
    const response = await fetch(`${rig.url}/join`);
    const page = await response.text();
    expect(page).toContain('<html lang="es">');
    expect(page).not.toMatch(/<b>|<img/);
    expect(unescaped(/<title>(.*?)<\/title>/.exec(page)[1])).toBe(NAME);
    expect([previewIn(page, "title"), previewIn(page, "description")]).toEqual([NAME, WELCOME]);
    expect(JSON.parse(/id="identity">(.*?)<\/script>/.exec(page)[1])).toEqual(await get(ana, "identity"));
    const style = /<style>(.*?)<\/style>/.exec(page)[1];
    expect(style).toMatch(/--pool-name:"[\w\\ ]+"}$/);
    expect(response.headers.get("Content-Security-Policy")).toContain(
      `style-src 'self' 'sha256-${createHash("sha256").update(style).digest("base64")}';`,
    );
    expect(JSON.parse(await textAt("/manifest.json"))).toMatchObject({ id: "/", name: NAME });
    expect(await lastLogEntry(ana)).toMatchObject({ action: "identity_edited", details: { name: NAME } });

    await rig.restart();
    expect(await textAt("/join")).toBe(page);
  });

  test("in the public tables, a finished season's too, and in /embed", async () => {
    const seasons = rig.admin.collection("seasons");
    const finished = await seasons.update((await sync(ana)).season.id, { isPublic: true });
    const next = await seasons.create({ name: "Second" });
    const tableOf = async () => JSON.parse(await textAt(`/api/quiniela/standings?season=${finished.id}`));
    expect((await tableOf()).brand.name).toBe(NAME);
    await patch(rig.admin, "identity", { accent: "#0b6b4a" });
    expect((await tableOf()).brand.accent).toContain("#0b6b4a");

    const page = await textAt(`/embed?season=${finished.id}`);
    expect(page).toContain('<html lang="es"');
    expect(page).toContain("y.z;");
    expect(page).not.toContain("<b>");
    await seasons.delete(next.id);
    await seasons.update(finished.id, { isPublic: false });
  });

  test("in mail", async () => {
    await connect(rig.url).collection("users").requestPasswordReset(emailOf(ana));
    const mail = await inbox.firstTo(emailOf(ana));
    expect(mail.subject).toBe(`${NAME}: choose a new password`);
    expect(mail.from).toEqual({ name: NAME, address: "pool@example.com" });
    expect(mail.header("from")).toBe(`${JSON.stringify(NAME)} <pool@example.com>`);
    expect(mail.text).toContain(`\n${NAME}\n`);
  });

  test("in the calendar", async () => {
    await rig.createJornada({ name: "Jornada 7" });
    const text = await (await fetch((await post(ana, "calendar")).calendarUrl)).text();
    const event = new ICAL.Component(ICAL.parse(text)).getFirstSubcomponent("vevent");
    expect(event.getFirstPropertyValue("summary")).toBe(`${NAME}: Jornada 7 closes`);
    expect(text.replaceAll("\r\n ", "")).toContain(
      String.raw`X-WR-CALNAME:</title></style></script><b>"$&'\, x@y.z\;\\`,
    );
  });
});

describe("a logo", () => {
  test("is the page's and the app's icon, and a link's picture, until it is removed", async () => {
    await postLogo();
    const page = await textAt("/");
    const { icons } = JSON.parse(await textAt("/manifest.json"));
    expect(icons.map(({ sizes }) => sizes)).toEqual(["96x96", "192x192", "512x512"]);
    expect(page).toContain(`rel="icon" href="${icons[0].src}"`);
    expect(page).toContain(`rel="apple-touch-icon" href="${icons[1].src}"`);
    expect(previewIn(page, "image")).toBe(rig.url + icons[2].src);

    const response = await fetch(previewIn(page, "image"));
    expect(Buffer.from(await response.arrayBuffer())).toEqual(png(512));
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "content-type": "image/png",
      "x-content-type-options": "nosniff",
      "content-security-policy": "default-src 'none'; sandbox",
    });

    await removeLogo();
    expect((await fetch(previewIn(page, "image"))).status).toBe(404);
    expect(await textAt("/")).toContain('rel="icon" href="/icon.svg"');
  });

  test.each([
    ["an SVG", urlOf("<svg onload='alert(1)'/>", "image/svg+xml")],
    ["an SVG called a PNG", urlOf("<svg onload='alert(1)'/>")],
    ["a PNG with a page after it", urlOf(Buffer.concat([png(96), Buffer.from("<script>alert(1)</script>")]))],
    ["a PNG cut short", urlOf(png(96).subarray(0, -1))],
    ["an animation", urlOf(png(96, chunk("acTL", Buffer.alloc(8))))],
    ["of another size", urlOf(png(4000))],
    ["missing", null],
  ])("cannot be %s", async (_, url) => {
    expect(await outcome(postLogo(url))).toBe("400 invalid_picture");
  });

  test("over 2 MB is turned away", async () => {
    const big = urlOf(png(96, chunk("teXt", Buffer.alloc(1_600_000))));
    expect(await outcome(postLogo(big))).toMatch(/^413/);
  });
});

test("house rules keep their paragraphs, and reach nobody outside the pool", async () => {
  await patch(rig.admin, "house-rules", { text: " Ten euros \r\n\r\n\r\n<b>each</b>\u0000" });
  expect(await get(ana, "house-rules")).toEqual({ text: "Ten euros\n\n<b>each</b>" });
  expect(await lastLogEntry(ana)).toMatchObject({ action: "house_rules_edited" });
  expect((await Promise.all(["/reglas", "/api/quiniela/identity"].map(textAt))).join()).not.toContain(
    "euros",
  );
  expect(await outcome(patch(rig.admin, "house-rules", { text: "x".repeat(5001) }))).toBe(
    "400 text_too_long",
  );
});

describe("a paid tick", () => {
  const tick = (member, hasPaid) => patch(rig.admin, "payments", { paid: { [memberId(member)]: hasPaid } });
  const hasPaid = () => Promise.all([ana, pau].map(async (member) => (await sync(member)).hasPaid));

  /** All that another member can read. */
  async function seenByPau() {
    const paths = [
      ...["users", "seasons", "log"].map((name) => `/api/collections/${name}/records`),
      "/api/collections/users/records?expand=payments_via_memberId",
      "/api/collections/seasons/records?expand=payments_via_seasonId",
      `/api/collections/users/records?filter=${encodeURIComponent("@collection.payments.memberId?=id")}`,
      "/api/collections/users/records?sort=payments_via_memberId.id",
      ...["roster", "standings", "payments"].map((route) => `/api/quiniela/${route}`),
    ];
    const texts = await Promise.all(paths.map(async (path) => (await fetchAs(pau, path)).text()));
    return [...texts, { ...(await sync(pau)), now: 0 }];
  }

  test("is known to admins and its member, and changes nothing that another can read or hear", async () => {
    await patch(rig.admin, "payments", { isTracked: true });
    const topics = ["payments/*", "users/*", "seasons/*", "log/*", "announcements/*"];
    const stream = await follow(pau, topics);
    const before = await seenByPau();

    await tick(ana, true);
    expect(await tick(ana, true)).toEqual({ isTracked: true, paidIds: [memberId(ana)] });
    expect(await hasPaid()).toEqual([true, false]);
    expect(await seenByPau()).toEqual(before);

    await patch(rig.admin, "house-rules", { text: "Pay up" });
    await Promise.all([stream.heard("seasons/*"), stream.heard("log/*")]);
    expect(topics.map((topic) => stream.all(topic).length)).toEqual([0, 0, 1, 1, 0]);
  });

  test("is all or nothing, is kept while hidden, and is for one season", async () => {
    const paid = { [memberId(pau)]: true, nobody: true };
    expect(await outcome(patch(rig.admin, "payments", { paid }))).toBe("404 not_found");
    expect(await outcome(tick(pau, "yes"))).toBe("400 invalid_body");

    await patch(rig.admin, "payments", { isTracked: false });
    expect(await hasPaid()).toEqual([undefined, undefined]);
    await patch(rig.admin, "payments", { isTracked: true });
    expect(await hasPaid()).toEqual([true, false]);
    await rig.admin.collection("seasons").create({ name: "Next" });
    expect(await hasPaid()).toEqual([false, false]);
  });
});
