import { askQuestion, memberId, sendChoices, toScoreChanges } from "@quiniela/test-rig";
import { beforeAll, expect, test } from "vitest";
import {
  editMember,
  get,
  lastLogEntry,
  outcome,
  patch,
  post,
  rigForFile,
  rowOf,
  sheetOf,
  storedPicks,
  sync,
} from "./requests";
import { SQL_ROUTE, sql } from "./sql-route";

const rig = rigForFile({ files: SQL_ROUTE });
const idOf = (member) => member.id ?? memberId(member);
const merge = (from, into, admin = rig.admin) =>
  post(admin, `members/${idOf(from)}/merge`, { into: idOf(into) });
const preview = (from, into) => get(rig.admin, `members/${idOf(from)}/merge`, { into: idOf(into) });
const addByName = (firstName) => post(rig.admin, "members", { firstName });
const enter = (member, jornada, texts) =>
  post(rig.admin, `jornadas/${jornada.id}/missing`, {
    playerId: idOf(member),
    scores: toScoreChanges(jornada, texts),
  });
const adjust = (...amounts) =>
  post(rig.admin, "adjustments", {
    reason: "By hand",
    points: Object.fromEntries(amounts.map(([member, points]) => [idOf(member), points])),
  });

beforeAll(() => rig.play({ hasJokers: true }));

test("a row added by name joins its owner's account, whose own prediction stands though it is the worse", async () => {
  const [named, pau] = [await addByName("Pauet"), await rig.register({ firstName: "Pau" })];
  const [played, open, deleted] = [
    await rig.createJornada(),
    await rig.createJornada(),
    await rig.createJornada(),
  ];
  await rig.predict(pau, played, ["0-3"]);
  await enter(named, played, ["2-1", "1-1"]);
  await enter(named, open, ["4-4"]);
  await enter(named, deleted, ["5-5"]);
  await rig.enterResults(played, ["2-1", "1-1"]);
  await rig.admin.collection("jornadas").delete(deleted.id);
  await adjust([named, 100]);
  await adjust([named, 10], [pau, 10]);
  await adjust([named, 1000], [pau, 2000]);
  await patch(rig.admin, "payments", { isTracked: true, paid: { [named.id]: true } });
  await patch(rig.admin, "groups", { group: "Sales", memberIds: [named.id] });

  const counts = { picks: { moved: 2, shared: 1 }, answers: { moved: 0, shared: 0 } };
  expect(await preview(named, pau)).toEqual(counts);
  expect(await outcome(merge(pau, named))).toBe("400 merge_loses_account");
  await merge(named, pau);

  const sheet = await sheetOf(pau, played);
  expect(sheet.players).toEqual([memberId(pau)]);
  expect([Object.values(sheet.picks), Object.values(sheet.marks)]).toEqual([["0-3", "1-1"], ["o"]]);
  expect(await rowOf(pau)).toMatchObject({ name: "Pau", score: 8 + 100 + 10 + 3000 });
  expect(await sync(pau)).toMatchObject({
    account: { group: "Sales" },
    hasPaid: true,
    picks: { [open.matches[0].id]: { teamA: 4, teamB: 4 } },
  });
  expect(await lastLogEntry(pau)).toEqual({
    actor: "Admin",
    action: "members_merged",
    details: { member: "Pauet", into: "Pau Puig", ...counts },
  });
  expect(await outcome(post(rig.admin, `deletions/${named.id}/undo`))).toBe("404 nothing_to_undo");

  expect(await storedPicks(pau, deleted)).toEqual([undefined, undefined, undefined]);
  await post(rig.admin, `deletions/${deleted.id}/undo`);
  expect(await storedPicks(pau, deleted)).toEqual(["5-5", undefined, undefined]);
});

test.each(["older", "newer"])(
  "two accounts that both predicted end the same, here in the %s",
  async (kept) => {
    const [older, newer] = [await rig.register(), await rig.register()];
    const [jornada, untimed] = [await rig.createJornada(), await rig.createJornada()];
    const question = await askQuestion(rig.admin);
    await rig.predict(newer, jornada, ["1-0"], 0);
    await sendChoices(older, question, "answer", ["Reus"]);
    await rig.predict(older, jornada, ["2-0", "2-2", "3-3"], 2);
    await rig.predict(newer, jornada, [undefined, "1-1"]);
    await sendChoices(newer, question, "answer", ["Olot"]);
    await rig.predict(older, untimed, ["6-0"]);
    await rig.predict(newer, untimed, ["0-6"]);
    await sql(rig, `DELETE FROM choices WHERE jornadaId = '${untimed.id}'`);
    await rig.close(jornada);

    const [from, into] = kept === "older" ? [newer, older] : [older, newer];
    const { created } = older.authStore.record;
    await editMember(from, from, { nickname: kept });
    await sql(rig, `INSERT INTO pictures (memberId, url) VALUES ('${memberId(from)}', 'data:,')`);
    await sql(rig, `UPDATE users SET picture = 'v1', isAdmin = TRUE WHERE id = '${memberId(from)}'`);
    await editMember(rig.admin, into, { isViewer: true });
    expect(await merge(from, into)).toEqual({
      picks: { moved: kept === "older" ? 0 : 1, shared: 3 },
      answers: { moved: 0, shared: 1 },
    });

    expect(Object.values((await sheetOf(into, jornada)).picks)).toEqual(["2-0*", "1-1", "3-3"]);
    expect(await storedPicks(into, untimed)).toEqual(["6-0", undefined, undefined]);
    expect(await sync(into)).toMatchObject({
      account: { nickname: kept, picture: "v1", isViewer: false, isAdmin: false },
      answers: { [question.id]: ["Olot"] },
    });
    expect(await into.collection("users").getOne(memberId(into))).toMatchObject({ created });
    expect(await get(into, `members/${memberId(into)}/picture`)).toEqual({ url: "data:," });
    expect(await outcome(sync(from))).toBe("401 unauthenticated");
    const times = `SELECT key AS value FROM choices, json_each(stamps) WHERE choices.id = '${memberId(into)}_${jornada.id}'`;
    expect(await sql(rig, times)).toHaveLength(4);
  },
);

test("an admin can neither read a hidden choice nor enter their own by merging into their account", async () => {
  const [rival, ghost, second] = [
    await rig.register(),
    await addByName("Ghost"),
    await rig.register({ isAdmin: true }),
  ];
  const jornada = await rig.createJornada();
  await rig.predict(rival, jornada, ["1-0"]);
  expect(await outcome(preview(rival, rig.admin))).toBe("403 own_merge");
  expect(await outcome(merge(rival, rig.admin))).toBe("403 own_merge");
  await rig.close(jornada);
  expect(await outcome(preview(rival, rig.admin))).toBe("accepted");
  await sendChoices(rival, await askQuestion(rig.admin), "answer", ["Reus"]);
  expect(await outcome(merge(rival, rig.admin))).toBe("403 own_merge");

  await enter(ghost, jornada, ["2-1"]);
  expect(await outcome(merge(ghost, rig.admin))).toBe("403 own_merge");
  expect(await outcome(merge(rig.admin, rival))).toBe("400 merge_loses_account");
  expect(await outcome(merge(ghost, ghost))).toBe("400 invalid_body");
  expect(await outcome(merge(ghost, rig.admin, second))).toBe("accepted");
});

test("an admin's two accounts become one that corrects what either entered, and nothing is kept of the other", async () => {
  const [from, into] = [await rig.register({ isAdmin: true }), await rig.register({ isAdmin: true })];
  const [named, jornada, deleted] = [
    await addByName("Iaia"),
    await rig.createJornada(),
    await rig.createJornada(),
  ];
  const missing = `jornadas/${jornada.id}/missing`;
  await post(from, missing, { playerId: named.id, scores: toScoreChanges(jornada, ["1-0"]) });
  await sql(
    rig,
    `INSERT INTO sent_reminders (jornadaId, memberId) VALUES ('${deleted.id}', '${memberId(from)}')`,
  );
  await rig.admin.collection("jornadas").delete(deleted.id);

  await merge(from, into);
  expect((await get(into, missing)).entered).toEqual({ [named.id]: [jornada.matches[0].id] });
  expect(await sql(rig, `SELECT content AS value FROM kept_rows WHERE member = '${memberId(from)}'`)).toEqual(
    [],
  );
});

test("a finished season keeps both rows", async () => {
  const [first, second] = [await rig.register(), await rig.register()];
  const [jornada, question] = [await rig.createJornada(), await askQuestion(rig.admin)];
  await rig.predict(first, jornada, ["1-0"]);
  await sendChoices(first, question, "answer", ["Reus"]);
  await rig.enterResults(jornada, ["1-0"]);
  await sendChoices(rig.admin, question, "result", ["Reus"]);
  await rig.admin.collection("seasons").create({ name: "Next" });
  await merge(first, second);
  const { rows } = await get(second, "standings", { season: jornada.seasonId });
  expect([first, second].map((one) => rows.find(({ id }) => id === memberId(one)).score)).toEqual([18, 0]);
});

test("the server's own JavaScript cleans a name, new or stored, as a browser's does", async () => {
  const kept = "👨\u200d👩\u200d👧 علی\u200cرضا 🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}";
  const ana = await rig.register({ firstName: "\u202eA\u200bn\u200da\u{e0041}", lastName: `\u2066${kept}` });
  expect((await sync(ana)).account).toMatchObject({ firstName: "Ana", lastName: kept });
  await addByName("Pere");
  expect(await outcome(addByName("\u0420ere\u200b"))).toBe("400 name_taken");

  const ofAna = `WHERE id = '${memberId(ana)}'`;
  await sql(rig, `UPDATE users SET firstName = '\u3164', lastName = '\u202e \u200d${kept}' ${ofAna}`);
  await sql(rig, "UPDATE seasons SET roster = replace(roster, 'Pau', 'P\u200bau')");
  await sql(rig, "DELETE FROM _migrations WHERE file LIKE '1798002400%'");
  await rig.restart();
  expect((await sync(ana)).account).toMatchObject({ firstName: "?", lastName: kept });
  const [{ id: season }] = (await sync(ana)).finishedSeasons;
  expect((await get(ana, "standings", { season })).rows[0].name).toBe("Pau");
});
