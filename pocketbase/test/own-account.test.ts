import { askQuestion, connect, memberId, sendChoices } from "@quiniela/test-rig";
import { beforeAll, expect, test } from "vitest";
import { emailOf, get, lastLogEntry, outcome, post, rigForFile, sheetOf, sync, tokenIn } from "./requests";
import { SQL_ROUTE, sql } from "./sql-route";

const rig = rigForFile({ files: SQL_ROUTE });
const leave = (client) => client.send("/api/quiniela/account", { method: "DELETE" });

let ana;
let pau;
let finished;
let closed;
let deleted;

beforeAll(async () => {
  [ana, pau] = await Promise.all(["Ana", "Pau"].map((firstName) => rig.register({ firstName })));
  const old = await rig.createJornada({ matches: [{ teamA: "Reus", teamB: "Olot" }] });
  await rig.predict(ana, old, ["2-1"]);
  await rig.enterResults(old, ["2-1"]);
  finished = (await sync(ana)).season;
  await rig.admin.collection("seasons").create({ name: "Next" });

  [closed, deleted] = [await rig.createJornada(), await rig.createJornada()];
  const question = await askQuestion(rig.admin);
  for (const player of [ana, pau]) {
    for (const jornada of [closed, deleted]) await rig.predict(player, jornada, ["1-0"]);
    await sendChoices(player, question, "answer", ["Reus"]);
    for (const path of ["calendar", "session", "device/code"]) await post(player, path);
  }
  await rig.close(closed);
  await rig.admin.collection("jornadas").delete(deleted.id);
  await post(rig.admin, "adjustments", {
    reason: "Late",
    points: { [memberId(ana)]: -2, [memberId(pau)]: 5 },
  });
  await post(rig.admin, `members/${memberId(ana)}/link`);
});

test("a member's download has all that is theirs, no secret and nothing of anyone else", async () => {
  const data = await get(ana, "account/data");
  expect(data).toMatchObject({
    account: { id: memberId(ana), email: emailOf(ana), created: expect.any(String) },
    predictions: [
      { season: finished.name, teamA: "Reus", teamB: "Olot", score: { teamA: 2, teamB: 1 } },
      { season: "Next", jornada: closed.name, score: { teamA: 1, teamB: 0 } },
    ],
    answers: [{ choices: ["Reus"] }],
    adjustments: [{ reason: "Late", points: -2 }],
    finishedSeasons: [{ season: finished.name, member: { firstName: "Ana" } }],
  });
  expect(data.log.map(({ action }) => action)).toContain("password_link_made");
  expect(data.inDeletedJornadas).toContainEqual(expect.objectContaining({ table: "predictions" }));
  expect(Object.keys(data.records)).toEqual(
    expect.arrayContaining(["sessions", "access_links", "reminder_settings"]),
  );

  const secrets = await sql(
    rig,
    ["password FROM users", "tokenKey FROM users", "hash FROM sessions", "hash FROM access_links"]
      .concat("calendarToken FROM reminder_settings", "stopToken FROM reminder_settings")
      .map((source) => `SELECT ${source.replace(" FROM", " AS value FROM")}`)
      .join(" UNION "),
  );
  const others = [memberId(pau), "Pau Puig", emailOf(pau), memberId(rig.admin)];
  expect([...secrets, ...others].filter((text) => JSON.stringify(data).includes(text))).toEqual([]);
});

test("deleting an account is final, and leaves only finished seasons and the log", async () => {
  const id = memberId(ana);
  const table = await get(pau, "standings", { season: finished.id });
  await leave(ana);

  expect(await outcome(sync(ana))).toBe("401 unauthenticated");
  expect(await lastLogEntry(pau)).toMatchObject({ action: "member_left", details: { member: "Ana Puig" } });
  expect(await get(pau, "standings", { season: finished.id })).toEqual(table);
  expect(await outcome(post(rig.admin, `deletions/${id}/undo`))).toBe("404 nothing_to_undo");
  expect(await sql(rig, `SELECT tableName AS value FROM kept_rows WHERE member = '${id}'`)).toEqual([]);
  expect((await sheetOf(pau, closed)).players).toEqual([memberId(pau)]);

  await post(rig.admin, `deletions/${deleted.id}/undo`);
  const naming = ["predictions", "answers", "choices"].map((name) => `SELECT playerId AS value FROM ${name}`);
  naming.push(
    ...["sessions", "access_links", "reminder_settings"].map((name) => `SELECT memberId FROM ${name}`),
  );
  expect(await sql(rig, naming.join(" UNION "))).toEqual([memberId(pau)]);
});

test("a member with no password can leave, and the last admin cannot", async () => {
  const { id } = await post(rig.admin, "members", { firstName: "Núria" });
  const { url } = await post(rig.admin, `members/${id}/link`);
  const nuria = connect(rig.url);
  nuria.authStore.save((await post(nuria, "access", { token: tokenIn(url) })).token);

  expect(await outcome(leave(nuria))).toBe("accepted");
  expect(await outcome(leave(rig.admin))).toBe("400 last_admin");
});
