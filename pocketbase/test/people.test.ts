import { memberId } from "@quiniela/test-rig";
import { beforeAll, expect, test } from "vitest";
import { editMember, fetchAs, get, lastLogEntry, outcome, post, rigForFile, rowOf, sync } from "./requests";
import { SQL_ROUTE, sql } from "./sql-route";

const rig = rigForFile({ files: SQL_ROUTE });
let ana;
let pau;
beforeAll(async () => {
  [ana, pau] = await Promise.all(["Ana", "Pau"].map((firstName) => rig.register({ firstName })));
});

const word = (value) => [value >> 8, value & 0xff];
const segment = (kind, ...bytes) => [0xff, kind, ...word(bytes.length + 2), ...bytes];
const frame = (width, height) => segment(0xc0, 8, ...word(height), ...word(width), 1, 1, 0x11, 0);
const scan = (bytes = 0) => [...segment(0xda, 1, 1, 0, 0, 63, 0), 0xff, 0, ...Array(bytes).fill(7)];
/** The outline of a JPEG, which is as far as the server reads. */
const jpeg = (...parts) => [0xff, 0xd8, ...parts.flat(), 0xff, 0xd9];
const urlOf = (bytes, type = "jpeg") => `data:image/${type};base64,${Buffer.from(bytes).toString("base64")}`;

const LARGEST = jpeg(frame(256, 256), scan(32 * 1024 - 29));
const SMALL = jpeg(frame(8, 8), scan());
const SVG = '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>';

const pathOf = (member) => `members/${memberId(member)}/picture`;
const setPicture = (member, url) => post(member, pathOf(member), { url });
const removePicture = (client, member) =>
  client.send(`/api/quiniela/${pathOf(member)}`, { method: "DELETE" });
const listed = async (member, season) =>
  (await get(rig.admin, "roster", season && { season })).members.find(({ id }) => id === memberId(member));

test("a nickname is the name in the table, is nobody else's, and an admin can only take it away", async () => {
  await editMember(ana, ana, { nickname: " La  \u202eJefa " });
  expect((await rowOf(ana)).name).toBe("La Jefa");
  expect(await outcome(editMember(pau, pau, { nickname: "la-jéfa\u200b" }))).toBe("400 nickname_taken");
  expect(await outcome(editMember(pau, pau, { nickname: "x".repeat(25) }))).toBe("400 name_too_long");
  await editMember(pau, pau, { nickname: "\u3164\u200b" });
  expect((await rowOf(pau)).name).toBe("Pau");
  await editMember(pau, pau, { nickname: "ana" });
  expect((await rowOf(pau)).name).toBe("ana (Pau)");

  expect(await outcome(editMember(rig.admin, ana, { nickname: "Other" }))).toBe("403 forbidden");
  await editMember(rig.admin, ana, { nickname: "" });
  expect((await rowOf(ana)).name).toBe("Ana");
  expect(await lastLogEntry(ana)).toEqual({
    actor: "Admin",
    action: "nickname_removed",
    details: { member: "Ana Puig" },
  });
});

test("a picture at the limits reaches members whole, and is kept by their devices alone", async () => {
  expect(LARGEST).toHaveLength(32 * 1024);
  await setPicture(ana, urlOf(LARGEST));
  const { picture } = await listed(ana);
  const response = await fetchAs(pau, `/api/quiniela/${pathOf(ana)}?version=${picture}`);
  expect(await response.json()).toEqual({ url: urlOf(LARGEST) });
  expect(response.headers.get("Cache-Control")).toBe("private, max-age=31536000, immutable");

  await editMember(ana, ana, { picture: "another", language: "es" });
  expect((await sync(ana)).account.picture).toBe(picture);
  await setPicture(ana, urlOf(SMALL));
  expect((await listed(ana)).picture).not.toBe(picture);
});

test.each([
  ["nothing", undefined, "invalid_picture"],
  ["an SVG", urlOf(SVG, "svg+xml"), "invalid_picture"],
  ["an SVG that claims to be a JPEG", urlOf(SVG), "invalid_picture"],
  ["what is not base64", "data:image/jpeg;base64,<é>", "invalid_picture"],
  ["a JPEG with a page after it", urlOf([...SMALL, ...Buffer.from(SVG)]), "invalid_picture"],
  ["a JPEG cut short", urlOf(SMALL.slice(0, -2)), "invalid_picture"],
  ["a JPEG with no image", urlOf(jpeg(frame(8, 8))), "invalid_picture"],
  ["a JPEG that leaves its height for later", urlOf(jpeg(frame(8, 0), scan())), "invalid_picture"],
  [
    "a large frame behind a small one",
    urlOf(jpeg(frame(8, 8), frame(9000, 9000), scan())),
    "invalid_picture",
  ],
  ["a pixel too many", urlOf(jpeg(frame(8, 257), scan())), "picture_too_large"],
  ["a byte too many", urlOf([...LARGEST, 0]), "picture_too_large"],
])("%s is refused, and the last picture stays", async (_, url, code) => {
  await setPicture(pau, urlOf(SMALL));
  expect(await outcome(setPicture(pau, url))).toBe(`400 ${code}`);
  expect(await get(ana, pathOf(pau))).toEqual({ url: urlOf(SMALL) });
});

test("a picture that an admin removes is in no season, and one goes with its member", async () => {
  await Promise.all([ana, pau].map((member) => setPicture(member, urlOf(SMALL))));
  const { season } = await sync(ana);
  await rig.admin.collection("seasons").create({ name: "Next" });
  await removePicture(rig.admin, ana);
  expect(await lastLogEntry(ana)).toEqual({
    actor: "Admin",
    action: "picture_removed",
    details: { member: "Ana Puig" },
  });
  expect(await outcome(get(pau, pathOf(ana)))).toBe("404 not_found");
  expect([(await listed(ana)).picture, (await listed(ana, season.id)).picture]).toEqual([
    undefined,
    undefined,
  ]);

  const owners = () => sql(rig, "SELECT memberId AS value FROM pictures");
  expect(await owners()).toEqual([memberId(pau)]);
  await rig.admin.collection("users").delete(memberId(pau));
  expect(await owners()).toEqual([]);
});
