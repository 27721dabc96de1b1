import { connect, memberId } from "@quiniela/test-rig";
import { beforeAll, describe, expect, test } from "vitest";
import {
  editMember,
  get,
  lastLogEntry,
  outcome,
  patch,
  post,
  reasonOf,
  rigForFile,
  sync,
  tokenIn,
} from "./requests";

const CACHE_ROUTE = `routerAdd("POST", "/test/cache", (event) => {
  const keys = Object.keys(event.app.store().getAll());
  event.json(200, keys.filter((key) => key.startsWith("quiniela.cache.")).length);
});`;

const rig = rigForFile({ files: { "server/hooks/cache.pb.js": CACHE_ROUTE } });
let guest;
let ana;
let pau;
let laia;
let ids;
let last;

const setGroup = (group, ...members) =>
  patch(rig.admin, "groups", { group, memberIds: members.map(memberId) });
const groupOf = async (member) => (await sync(member)).account.group;
const embed = (query) => fetch(`${rig.url}/embed?${new URLSearchParams({ lang: "en", ...query })}`);

async function linesOf(query, client = ana) {
  const { rows } = await get(client, "standings", query);
  return rows.map(({ rank, name, score }) => `${rank} ${name} ${score}`);
}

async function setPublic(isPublic) {
  await rig.admin.collection("seasons").update((await sync(ana)).season.id, { isPublic });
}

// By jornada, Ana earns 8, 0 and 4; Pau 4, 8 and 0, and 100 by hand; Laia 0, 8 and 8. The admin is in no group.
beforeAll(async () => {
  guest = connect(rig.url);
  [ana, pau, laia] = await Promise.all(
    ["Ana", "Pau", "Laia"].map((firstName) => rig.register({ firstName })),
  );
  ids = [];
  for (const picks of [
    [["1-0"], ["2-0"], ["0-0"]],
    [["0-1"], ["1-0"], ["1-0"]],
    [["2-0", "3-3"], ["0-0"], ["1-0"]],
  ]) {
    last = await rig.createJornada();
    await Promise.all([ana, pau, laia].map((player, index) => rig.predict(player, last, picks[index])));
    await rig.enterResults(last, ["1-0"]);
    ids.push(last.id);
  }
  await post(rig.admin, "adjustments", { reason: "Last year", points: { [memberId(pau)]: 100 } });
});

test("a pool with no groups says nothing of them", async () => {
  const replies = [await sync(ana), await get(ana, "roster"), await get(ana, "standings")];
  expect(JSON.stringify(replies)).not.toMatch(/"(group|by|period)"/);
  expect(await linesOf({ by: "group" })).toEqual([]);
});

test("a period counts its two jornadas and those between, and no adjustment", async () => {
  const [first, second, third] = ids;
  expect(await linesOf({ from: first, to: first })).toEqual(["1 Ana 8", "2 Pau 4", "3 Admin 0", "3 Laia 0"]);
  for (const query of [{ from: second }, { from: second, to: third }, { from: third, to: second }]) {
    expect(await linesOf(query)).toEqual(["1 Laia 16", "2 Pau 8", "3 Ana 4", "4 Admin 0"]);
  }
  expect(await linesOf({ to: third })).toEqual(["1 Laia 16", "2 Ana 12", "2 Pau 12", "4 Admin 0"]);
  expect((await linesOf({ from: "", to: "" }))[0]).toBe("1 Pau 112");
  expect(await reasonOf(linesOf({ to: "nosuchjornada00" }))).toEqual({ code: "not_found", field: "to" });
  expect(await reasonOf(linesOf({ by: "team" }))).toEqual({ code: "invalid_body", field: "by" });
});

test("only an admin or an invitation sets a group, which has one spelling", async () => {
  await setGroup(" Vendés  Nord ", ana, pau);
  expect(await lastLogEntry(ana)).toMatchObject({
    action: "group_set",
    details: { group: "Vendés Nord", count: 2 },
  });
  await editMember(rig.admin, laia, { group: "vendes nord" });
  expect(await groupOf(laia)).toBe("Vendés Nord");
  expect(await outcome(editMember(laia, laia, { group: "" }))).toBe("403 forbidden");
  await editMember(laia, laia, { language: "es" });
  expect(await groupOf(laia)).toBe("Vendés Nord");
  await setGroup("Vendes nord", ana, pau, laia);
  expect(await groupOf(ana)).toBe("Vendes nord");

  const { invitations } = await post(rig.admin, "invitations", { name: "North", group: "VENDES NORD" });
  expect(invitations).toMatchObject([{ name: "North", group: "VENDES NORD" }]);
  const invited = await rig.register({
    invitation: tokenIn(invitations[0].url),
    group: "Board",
    isViewer: true,
  });
  const stranger = await rig.register({ group: "Board", isViewer: true });
  expect([await groupOf(invited), await groupOf(stranger)]).toEqual(["Vendes nord", undefined]);
});

test.each([
  [{ group: "x".repeat(81) }, "400 name_too_long"],
  [{ group: 7 }, "400 invalid_body"],
  [{ group: undefined }, "400 invalid_body"],
  [{ memberIds: "all" }, "400 invalid_body"],
])("%j is refused with %s", async (body, refusal) => {
  expect(await outcome(patch(rig.admin, "groups", { group: "A", memberIds: [memberId(ana)], ...body }))).toBe(
    refusal,
  );
});

describe("with Ana and Laia in one group, and Pau in another", () => {
  const HOSTILE = "__proto__";

  beforeAll(async () => {
    await setGroup("<b>R&D", ana, laia);
    await setGroup(HOSTILE, pau);
  });

  test("a list with one unknown member changes nobody's group", async () => {
    const change = patch(rig.admin, "groups", { group: "A", memberIds: [memberId(ana), "nosuchmember000"] });
    expect([await outcome(change), await groupOf(ana)]).toEqual(["400 unknown_player", "<b>R&D"]);
  });

  test("each kind of table has its rows, and they combine", async () => {
    const [first, second] = ids;
    expect(await linesOf({ group: "<B>r&d " })).toEqual(["1 Laia 16", "2 Ana 12"]);
    expect(await linesOf({ group: HOSTILE })).toEqual(["1 Pau 112"]);
    expect(await linesOf({ group: "constructor" })).toEqual([]);
    expect(await linesOf({ group: "<b>R&D", to: second })).toEqual(["1 Ana 8", "1 Laia 8"]);
    expect(await linesOf({ by: "group", group: "<b>R&D" })).toEqual(["1 <b>R&D 14"]);
    expect(await linesOf({ by: "group", to: first })).toEqual(["1 <b>R&D 4", `1 ${HOSTILE} 4`]);
    expect((await get(ana, "standings", { by: "group" })).rows).toEqual([
      { id: HOSTILE, rank: 1, name: HOSTILE, score: 112, members: 1 },
      { id: "<b>R&D", rank: 2, name: "<b>R&D", score: 14, members: 2 },
    ]);
  });

  test("a goal moves those that count its match, and a result confirms it", async () => {
    await rig.enterLive(last, [undefined, "3-3"]);
    const inGroup = await get(ana, "standings", { group: "<b>R&D", live: 1 });
    expect(inGroup.provisional[memberId(ana)]).toEqual({ points: 8, places: 1 });
    const compared = await get(ana, "standings", { by: "group", from: last.id, live: 1 });
    expect(Object.entries(compared.provisional)).toEqual([
      ["<b>R&D", { points: 4, places: 0 }],
      [HOSTILE, { points: 0, places: 0 }],
    ]);
    expect(await get(ana, "standings", { to: ids[1], live: 1 })).not.toHaveProperty("provisional");
    expect(await linesOf({ group: "<b>R&D" })).toEqual(["1 Laia 16", "2 Ana 12"]);

    await rig.enterResults(last, [undefined, "3-3"]);
    expect(await linesOf({ group: "<b>R&D" })).toEqual(["1 Ana 20", "2 Laia 16"]);
  });

  test("a group is public only while the table is, and its name stays text", async () => {
    const query = { group: "<b>r&d", from: ids[0], to: ids[1] };
    await setPublic(true);
    expect(await linesOf(query, guest)).toEqual(["1 Ana 8", "1 Laia 8"]);
    expect(await (await embed(query)).text()).toContain("&lt;b>R&amp;D · Jornada 1 – Jornada 2</p>");
    expect(await (await embed({ by: "group", top: 1 })).text()).toMatch(
      /Average.*__proto__.*>112\.0<(?!.*R&amp;D)/s,
    );
    const madeUp = await (await embed({ group: "Visit example.com" })).text();
    expect([madeUp.includes("No player is in this group."), /example\.com/i.test(madeUp)]).toEqual([
      true,
      false,
    ]);
    const gone = await embed({ from: "nosuchjornada00" });
    expect([gone.status, (await gone.text()).includes("“from” is not the id")]).toEqual([404, true]);

    await setPublic(false);
    expect([await outcome(linesOf(query, guest)), (await embed(query)).status]).toEqual([
      "401 unauthenticated",
      403,
    ]);
    expect(await outcome(linesOf({ from: "nosuchjornada00" }, guest))).toBe("401 unauthenticated");
  });

  test("however the query varies, the server keeps no more tables", async () => {
    const kept = () => rig.admin.send("/test/cache", { method: "POST" });
    const periods = ids.flatMap((from) => ids.map((to) => ({ from, to })));
    const vary = (count, prefix) =>
      Promise.all(Array.from({ length: count }, (_, turn) => linesOf({ group: prefix + turn })));

    await vary(100, "a");
    const full = await kept();
    await Promise.all([vary(20, "b"), ...periods.map((period) => linesOf(period))]);
    expect([full < 120, await kept()]).toEqual([true, full]);
    expect(await linesOf({ group: "<b>R&D" })).toEqual(["1 Ana 20", "2 Laia 16"]);
  });

  test("a finished season keeps its groups", async () => {
    const { season } = await sync(ana);
    await rig.admin.collection("seasons").create({ name: "Next" });
    await setGroup("", ana, laia);
    expect(await linesOf({ by: "group" })).toEqual([`1 ${HOSTILE} 0`]);
    expect(await linesOf({ season: season.id, group: "<b>R&D", from: last.id })).toEqual([
      "1 Ana 12",
      "2 Laia 8",
    ]);
  });
});
