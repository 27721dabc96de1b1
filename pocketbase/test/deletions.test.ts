import { askQuestion, memberId, PASSWORD, sendChoices, signIn } from "@quiniela/test-rig";
import { beforeAll, expect, test } from "vitest";
import { JOBS_BY_HAND, runJob } from "./jobs-by-hand";
import {
  edit,
  editMember,
  emailOf,
  get,
  lastLogEntry,
  outcome,
  patch,
  post,
  reasonOf,
  reread,
  rigForFile,
  savePicks,
  sheetOf,
  storedPicks,
  sync,
} from "./requests";
import { SQL_ROUTE, sql } from "./sql-route";

const rig = rigForFile({ files: { ...SQL_ROUTE, ...JOBS_BY_HAND } });
const deleteJornada = ({ id }) => rig.admin.collection("jornadas").delete(id);
const remove = (member) => rig.admin.collection("users").delete(memberId(member));
const undo = (subject) => post(rig.admin, `deletions/${subject.id ?? memberId(subject)}/undo`);
const startSeason = (name, game) => rig.admin.collection("seasons").create({ name, ...game });
const PAST = "2020-01-01 00:00:00.000Z";

const ROWS = {
  users: "id, email, password, tokenKey, created, firstName, nickname, picture, [group], isAdmin, isViewer",
  jornadas:
    "id, name, names, type, date, lock, isClosed, matches, sheetHash, reopened, lockedIds, nextLockAt",
  predictions: "id, playerId, jornadaId, matchId, score, source, isJoker",
  choices: "id, stamps, savedAt, questionId",
  sheets: "id, hash, content",
  result_sources: "id, matchId, source",
  answers: "id, playerId, choices",
  payments: "id, memberId",
  pictures: "id, url",
  reminder_settings: "id, calendarToken",
};

async function everything() {
  const rows = Object.entries(ROWS).map(
    ([table, columns]) => `SELECT json_array('${table}', ${columns}) AS value FROM ${table}`,
  );
  return [await sql(rig, `${rows.join(" UNION ")} ORDER BY 1`), await get(rig.admin, "standings")];
}

let ana;
let pau;
let played;
let open;

beforeAll(async () => {
  await rig.play({ hasJokers: true });
  [ana, pau] = await Promise.all(["Ana", "Pau"].map((firstName) => rig.register({ firstName })));
  [played, open] = [await rig.createJornada(), await rig.createJornada()];
  for (const jornada of [played, open]) {
    await rig.predict(ana, jornada, ["2-1", "0-0"], 0);
    await rig.predict(pau, jornada, ["1-0", "3-3"], 1);
  }
  await rig.enterResults(played, ["2-1", "3-3"]);
  const question = await askQuestion(rig.admin);
  await sendChoices(pau, question, "answer", ["Reus"]);
  await sendChoices(rig.admin, question, "result", ["Reus"]);
  const id = memberId(pau);
  await post(rig.admin, "adjustments", { reason: "Head start", points: { [id]: 5 } });
  await patch(rig.admin, "payments", { paid: { [id]: true } });
  await patch(rig.admin, "groups", { group: "Sales", memberIds: [id] });
  await editMember(pau, pau, { nickname: "Mister" });
  await post(pau, "calendar");
  await sql(rig, `INSERT INTO pictures (memberId, url) VALUES ('${id}', 'data:,')`);
});

test("a deleted jornada is gone for every reader, and comes back as it was", async () => {
  const before = await everything();
  const { revision } = await reread(ana, played);
  for (const jornada of [played, open]) await deleteJornada(jornada);
  expect(await outcome(sheetOf(ana, played))).toBe("404 not_found");
  expect(await ana.collection("predictions").getFullList()).toEqual([]);
  const { deletions } = await get(rig.admin, "deletions");
  expect(deletions).toEqual(
    [open, played].map(({ id, name }) => ({
      id,
      name,
      kind: "jornada",
      names: null,
      expires: expect.any(String),
    })),
  );
  expect((Date.parse(deletions[0].expires) - Date.now()) / 86_400_000).toBeCloseTo(7);

  for (const jornada of [played, open]) await undo(jornada);
  expect(await everything()).toEqual(before);
  expect((await reread(ana, played)).revision).toBe(revision + 1);
  expect(await lastLogEntry(ana)).toEqual({
    actor: "Admin",
    action: "jornada_restored",
    details: { jornada: open.name },
  });
  expect(await outcome(undo(open))).toBe("404 nothing_to_undo");
});

test("a removed member comes back with all that they had, and their password", async () => {
  const before = await everything();
  await remove(pau);
  expect((await sheetOf(ana, played)).players).toEqual([memberId(ana)]);
  expect(await outcome(sync(pau))).toBe("401 unauthenticated");

  await undo(pau);
  expect(await everything()).toEqual(before);
  expect(await lastLogEntry(ana)).toMatchObject({
    action: "member_restored",
    details: { member: "Pau Puig" },
  });
  expect(memberId(await signIn(rig.url, { email: emailOf(pau), password: PASSWORD }))).toBe(memberId(pau));
});

test("a member's picks in a jornada wait until both are back, in any order", async () => {
  const before = await everything();
  const deletions = [() => remove(pau), () => deleteJornada(played)];
  for (const order of [deletions, deletions.toReversed()]) {
    for (const [first, second] of [
      [pau, played],
      [played, pau],
    ]) {
      for (const deletion of order) await deletion();
      await undo(first);
      const orphans = `SELECT id AS value FROM predictions WHERE playerId = '${memberId(pau)}' AND jornadaId = '${played.id}'`;
      expect(await sql(rig, orphans)).toEqual([]);
      await undo(second);
      expect(await everything()).toEqual(before);
    }
  }
});

test("a jornada whose deadline passed meanwhile comes back locked, and one closed early stays so", async () => {
  const [due, closed] = [await rig.createJornada(), await rig.createJornada()];
  await rig.predict(ana, due, ["1-1"]);
  await rig.close(closed);
  for (const jornada of [due, closed]) await deleteJornada(jornada);
  await sql(
    rig,
    `UPDATE deletions SET content = json_set(content, '$.date', '${PAST}') WHERE id = '${due.id}'`,
  );
  for (const jornada of [due, closed]) {
    await undo(jornada);
    expect(await sql(rig, `SELECT isClosed AS value FROM jornadas WHERE id = '${jornada.id}'`)).toEqual([
      "1",
    ]);
    expect(await outcome(savePicks(ana, jornada, ["5-5"]))).toBe("400 jornada_closed");
  }
  expect(Object.values((await sheetOf(pau, due)).picks)).toEqual(["1-1"]);
});

test("what a member had in a match or a question that has gone stays gone", async () => {
  const [jornada, question] = [await rig.createJornada(), await askQuestion(rig.admin)];
  await rig.predict(pau, jornada, ["1-0", "2-0"]);
  await sendChoices(pau, question, "answer", ["Olot"]);
  await remove(pau);
  await edit(rig.admin, jornada, { matches: jornada.matches.slice(1), revision: jornada.revision });
  await rig.admin.collection("questions").delete(question.id);
  await undo(pau);
  expect(await storedPicks(pau, jornada)).toEqual([undefined, "2-0", undefined]);
  expect(await sql(rig, `SELECT id AS value FROM answers WHERE questionId = '${question.id}'`)).toEqual([]);
});

test("a member brings no joker back to a jornada that has been cut to one match", async () => {
  const jornada = await rig.createJornada();
  await rig.predict(pau, jornada, ["1-0"], 0);
  await remove(pau);
  await edit(rig.admin, jornada, { matches: jornada.matches.slice(0, 1), revision: jornada.revision });
  await undo(pau);
  expect(Object.values((await sheetOf(ana, await rig.close(jornada))).picks)).toEqual(["1-0"]);
});

test("a name, an address or a nickname that is taken refuses the undo, and loses nothing", async () => {
  const before = await everything();
  await deleteJornada(open);
  await remove(pau);
  const namesake = await rig.createJornada({ name: open.name.toUpperCase() });
  const newcomer = await rig.register({ email: emailOf(pau) });
  await editMember(ana, ana, { nickname: "mister" });

  expect(await outcome(undo(open))).toBe("400 name_taken");
  expect(await outcome(undo(pau))).toBe("400 email_taken");
  await remove(newcomer);
  expect(await outcome(undo(pau))).toBe("400 nickname_taken");

  await editMember(ana, ana, { nickname: "" });
  await deleteJornada(namesake);
  for (const subject of [open, pau]) await undo(subject);
  expect(await everything()).toEqual(before);
});

test("when its time is up, nothing is kept", async () => {
  await deleteJornada(open);
  await remove(pau);
  await sql(rig, "UPDATE deletions SET expires = '2020-01-01T00:00:00.000Z'");
  expect(await get(rig.admin, "deletions")).toEqual({ deletions: [] });
  expect(await outcome(undo(pau))).toBe("404 nothing_to_undo");
  await runJob(rig, "forgetLapsedDeletions");
  expect(
    await sql(rig, "SELECT content AS value FROM deletions UNION SELECT content FROM kept_rows"),
  ).toEqual([]);
});

test("a season that has finished takes nothing back, unless it is resumed", async () => {
  const laia = await rig.register();
  await remove(laia);
  await deleteJornada(played);
  const next = await startSeason("Next");
  for (const subject of [laia, played]) expect(await outcome(undo(subject))).toBe("400 season_finished");
  await rig.admin.collection("seasons").delete(next.id);
  for (const subject of [laia, played]) expect(await outcome(undo(subject))).toBe("accepted");
});

test("deleting is no way to change the game under picks, or a jornada's type", async () => {
  const season = await startSeason("Another");
  const jornada = await rig.createJornada({ type: "Final" });
  await rig.predict(ana, jornada, ["2-1"], 0);
  await rig.close(jornada);
  await deleteJornada(jornada);

  await rig.play({ pick: "outcome" });
  expect(await reasonOf(undo(jornada))).toEqual({ code: "game_changed", field: "pick" });
  await rig.play({ pick: "score", hasJokers: false });
  expect(await reasonOf(undo(jornada))).toEqual({ code: "game_changed", field: "hasJokers" });
  const ruleset = JSON.parse(JSON.stringify(season.ruleset).replaceAll('"Final"', '"Last"'));
  await rig.play({ hasJokers: true, ruleset, renamedTypes: { Final: "Last" } });
  expect(await reasonOf(undo(jornada))).toEqual({ code: "type_gone", type: "Final" });
});
