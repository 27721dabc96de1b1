import { exportSeason } from "@quiniela/exporters";
import { askQuestion, connect, memberId, sendChoices } from "@quiniela/test-rig";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { GATE, shutGate } from "./gate";
import { JOBS_BY_HAND, runJob } from "./jobs-by-hand";
import { mailServerForFile } from "./mail-server";
import { sendRaw } from "./raw-requests";
import {
  editMember,
  emailOf,
  fetchAs,
  fromNow,
  get,
  HOUR,
  lastLogEntry,
  nextInstant,
  outcome,
  post,
  rigForFile,
  rowOf,
  sync,
} from "./requests";
import { SQL_ROUTE, sql } from "./sql-route";

const inbox = await mailServerForFile();
const rig = rigForFile({ env: inbox.env, files: { ...GATE, ...JOBS_BY_HAND, ...SQL_ROUTE } });
let ana;
let pau;
let season;
let seasons = 0;

const startSeason = () =>
  rig.admin.collection("seasons").create({ name: `Season ${++seasons}`, isPublic: true });
const ask = (given) => askQuestion(rig.admin, given);
const answer = (client, question, ...choices) => sendChoices(client, question, "answer", choices);
const decide = (question, ...choices) => sendChoices(rig.admin, question, "result", choices);
const edit = ({ id }, body) => rig.admin.collection("questions").update(id, body);
const answersTo = async (client, { id }) => (await get(client, `questions/${id}/answers`)).byPlayer;
const scores = () => Promise.all([ana, pau].map(async (member) => (await rowOf(member)).score));

/** Lets its time come, with no request that could close it. */
const makeDue = ({ id }) =>
  sql(rig, `UPDATE questions SET date = '2020-01-01 00:00:00.000Z' WHERE id = '${id}' RETURNING id AS value`);

async function exported(kind) {
  const send = (path, options) => rig.admin.send(path, options);
  const { content } = await exportSeason(send, { season, kind, format: "csv", language: "en" });
  return (await content.text()).trim().split("\r\n");
}

beforeAll(async () => {
  [ana, pau] = await Promise.all(["Ana", "Pau"].map((firstName) => rig.register({ firstName })));
});
beforeEach(async () => {
  season = await startSeason();
});

test("a sync tells of questions only where there are any, and only when they have changed", async () => {
  expect(Object.keys(await sync(ana)).filter((key) => /question|answer/.test(key))).toEqual([]);
  const question = await ask({ result: ["Reus"], isClosed: true });
  await answer(ana, question, "olot");
  const { questions, questionsVersion, answers } = await sync(ana);
  expect(questions).toMatchObject([
    { id: question.id, seasonId: season.id, count: 1, result: [], isClosed: false },
  ]);
  expect(answers).toEqual({ [question.id]: ["Olot"] });
  expect(await sync(ana, { questionsVersion })).not.toHaveProperty("questions");
  await rig.admin.collection("questions").delete(question.id);
  expect((await sync(ana, { questionsVersion })).questions).toEqual([]);
});

test("until it closes, nothing that anyone else can read depends on what was answered", async () => {
  const question = await ask();
  async function everything(reader) {
    const paths = [
      ...["roster", "standings", "questions/missing", `questions/${question.id}/answers`].map(
        (path) => `/api/quiniela/${path}`,
      ),
      ...[
        "answers/records",
        "log/records?perPage=500",
        "questions/records?expand=answers_via_questionId",
        `questions/records?filter=answers_via_questionId.choices~"Reus"`,
        `questions/records?filter=@collection.answers.choices~"Reus"`,
      ].map((path) => `/api/collections/${path}`),
    ];
    const read = await Promise.all(paths.map(async (path) => (await fetchAs(reader, path)).text()));
    return [...read, { ...(await sync(reader)), now: 0 }, await exported("answers")];
  }

  await answer(ana, question, "Reus");
  const before = [await everything(pau), await everything(rig.admin)];
  await answer(ana, question, "Olot");
  expect([await everything(pau), await everything(rig.admin)]).toEqual(before);
  expect(await answersTo(ana, question)).toEqual({ [memberId(ana)]: ["Olot"] });

  await edit(question, { options: ["Reus", "Lleida"] });
  expect((await get(rig.admin, "questions/missing")).byPlayer).not.toHaveProperty(memberId(ana));
  expect(await outcome(decide(question, "Olot"))).toBe("400 unknown_option");
  await makeDue(question);
  expect(await answersTo(pau, question)).toEqual({ [memberId(ana)]: ["Olot"] });
  await decide(question, "Olot");
  expect(await scores()).toEqual([10, 0]);
});

test("a bad answer changes nothing, and none removes it", async () => {
  const question = await ask();
  expect(await answer(ana, question, "Reus")).toEqual({ choices: ["Reus"] });
  const bad = [["Vic"], ["Reus", "Olot"], [""], "Olot", undefined];
  expect(
    await Promise.all(bad.map((choices) => outcome(sendChoices(ana, question, "answer", choices)))),
  ).toEqual(
    ["unknown_option", "too_many_choices", "text_required", "invalid_body", "invalid_body"].map(
      (code) => `400 ${code}`,
    ),
  );
  expect(await answersTo(ana, question)).toEqual({ [memberId(ana)]: ["Reus"] });
  await answer(ana, question);
  expect(await answersTo(ana, question)).toEqual({});
});

describe("closing", () => {
  test.each([
    ["its date", makeDue],
    ["a result, though it is cleared", (question) => decide(question, "Reus").then(() => decide(question))],
    ["an admin", (question) => edit(question, { isClosed: true })],
  ])("by %s is for good", async (_how, close) => {
    const question = await ask();
    await close(question);
    expect(await outcome(answer(ana, question, "Reus"))).toBe("400 question_closed");
    await edit(question, { date: fromNow(HOUR), isClosed: false });
    expect(await outcome(answer(ana, question, "Reus"))).toBe("400 question_closed");
  });

  test("by time is stored before a list can show the question open, or else by the job", async () => {
    const [listed, left] = [await ask(), await ask()];
    await makeDue(listed);
    const filter = `seasonId = "${season.id}" && isClosed = false`;
    expect(await ana.collection("questions").getFullList({ filter })).toMatchObject([{ id: left.id }]);
    await makeDue(left);
    await runJob(rig, "closeDueQuestions");
    expect(await sql(rig, "SELECT id AS value FROM questions WHERE NOT isClosed")).toEqual([]);
  });

  test("waits for an answer that arrived in time, however long that takes", async () => {
    const question = await ask();
    const gate = await shutGate(rig);
    const send = (choice) =>
      sendRaw(
        rig.url,
        `PATCH /api/quiniela/questions/${question.id}/answer`,
        { Authorization: ana.authStore.token },
        JSON.stringify({ choices: [choice], gate: 1 }),
      );
    const inTime = await send("Reus");
    const behindDoor = connect(gate.url);
    behindDoor.authStore.save(rig.admin.authStore.token);
    await behindDoor.collection("questions").update(question.id, { date: await nextInstant() });
    const late = await send("Olot");

    expect(await answersTo(behindDoor, question)).toEqual({});
    await gate.open();
    expect([await inTime.outcome(), await late.outcome()]).toEqual(["accepted", "400 question_closed"]);
    expect(await answersTo(pau, question)).toEqual({ [memberId(ana)]: ["Reus"] });
  });
});

test("points follow the result and the question into the table, the roster, the exports and the log", async () => {
  const jornada = await rig.createJornada({ matches: 1 });
  await rig.enterResults(jornada, ["1-0"]);
  const question = await ask({ text: "=Scorers", options: [], count: 2, points: 5 });
  await answer(ana, question, " ÈRIC pujol ", "Baía");
  await answer(pau, question, "Mensah", "__proto__");

  expect(await decide(question, "Eric Pujol")).toMatchObject({ result: ["Eric Pujol"], isClosed: true });
  expect(await scores()).toEqual([5, 0]);
  expect((await get(pau, "roster")).adjustments).toMatchObject([
    { id: question.id, points: { [memberId(ana)]: 5 }, after: 1, isQuestion: true, isPartial: true },
  ]);

  await decide(question, "baia", "Eric Pujol", "Mensah");
  expect(await lastLogEntry(pau)).toMatchObject({
    action: "question_result_changed",
    details: { from: ["Eric Pujol"], to: ["baia", "Eric Pujol", "Mensah"] },
  });
  const { rows } = await get(connect(rig.url), "standings");
  expect(rows.map(({ score }) => score)).toEqual([10, 5, 0]);
  expect((await exported("standings")).slice(0, 2)).toEqual([
    expect.stringMatching(/Of which questions$/),
    "1,Ana Puig,10,0,0,0,10",
  ]);
  expect((await exported("answers"))[1]).toBe(
    `Ana,Puig,"'=Scorers",ÈRIC pujol; Baía,baia; Eric Pujol; Mensah,10`,
  );

  await edit(question, { count: 1, points: 7, result: [] });
  expect(await scores()).toEqual([7, 7]);
  await decide(question);
  expect(await scores()).toEqual([0, 0]);
  await decide(question, "Mensah");
  await rig.admin.collection("questions").delete(question.id);
  expect(await scores()).toEqual([0, 0]);
});

test("a finished season keeps its answers and points, and undoing it reopens only what it had closed", async () => {
  const leaver = await rig.register();
  const [decided, open] = [await ask(), await ask()];
  for (const member of [ana, leaver]) await answer(member, decided, "Reus");
  await decide(decided, "Reus");
  const next = await startSeason();
  await rig.admin.collection("users").delete(memberId(leaver));

  const { rows } = await get(ana, "standings", { season: season.id });
  expect(rows.map(({ score }) => score)).toEqual([10, 10, 0, 0]);
  expect(await answersTo(ana, decided)).toHaveProperty(memberId(leaver));
  expect((await sync(ana)).finishedSeasons[0].hasQuestions).toBe(true);
  const writes = [answer(ana, open, "Reus"), decide(open, "Reus"), edit(decided, { points: 1 })];
  expect(await Promise.all(writes.map(outcome))).toEqual([
    "400 question_closed",
    "400 season_finished",
    "400 season_finished",
  ]);

  const undo = () => outcome(rig.admin.collection("seasons").delete(next.id));
  const obstacle = await ask();
  expect(await undo()).toBe("400 season_not_empty");
  await rig.admin.collection("questions").delete(obstacle.id);
  expect(await undo()).toBe("accepted");
  expect((await sync(ana)).questions).toMatchObject([
    { isClosed: true, reopened: null },
    { isClosed: false, reopened: { by: expect.stringContaining("Admin") } },
  ]);
  expect(Object.keys(await answersTo(ana, decided))).toEqual([memberId(ana)]);
  expect(await scores()).toEqual([10, 0]);
});

test("a viewer is never missing and earns nothing, and a removed member's answers go", async () => {
  const member = await rig.register();
  const [first, second] = [await ask(), await ask()];
  await answer(member, first, "Reus");
  const missing = async () => (await get(rig.admin, "questions/missing")).byPlayer[memberId(member)];
  expect(await missing()).toEqual([second.id]);
  await editMember(rig.admin, member, { isViewer: true });
  expect(await missing()).toBeUndefined();
  await decide(first, "Reus");
  expect(await rowOf(ana, member)).toBeUndefined();
  await rig.admin.collection("users").delete(memberId(member));
  expect(await answersTo(ana, first)).toEqual({});
});

test("a season takes 50 questions, which one batch can write", async () => {
  const batch = rig.admin.createBatch();
  const body = { text: "Who?", options: ["A", "B"], points: 1, date: fromNow(48 * HOUR) };
  for (let count = 0; count < 50; count++) batch.collection("questions").create(body);
  expect((await batch.send()).at(-1).body).toMatchObject({ options: ["A", "B"], count: 1 });
  expect(await outcome(ask())).toBe("400 too_many_questions");
});

test("a question about to close is mailed once, with the jornada if there is one, and is in the calendar", async () => {
  const date = fromNow(5 * HOUR);
  const [question] = [await ask({ date }), await ask({ text: "Far off" })];
  const jornada = await rig.createJornada({ name: "First", date, matches: 1 });
  await rig.predict(pau, jornada, ["1-0"]);
  await rig.predict(rig.admin, jornada, ["1-0"]);
  await answer(rig.admin, question, "Reus");
  for (const _ of [1, 2]) await runJob(rig, "sendReminders");

  const mails = [ana, pau, rig.admin].map((member) => inbox.to(emailOf(member)));
  expect(mails.map((own) => own.map(({ subject }) => subject))).toEqual([
    [expect.stringContaining("First: 1 match to predict")],
    [expect.stringContaining("1 bonus question to answer")],
    [],
  ]);
  for (const { text } of mails.flat()) expect(text.match(/^- .*/gm)).toEqual(["- Who will win?"]);

  const { calendarUrl } = await post(ana, "calendar");
  const calendar = await (await fetch(calendarUrl)).text();
  expect(calendar.match(/SUMMARY:.*bonus questions close/g)).toHaveLength(2);
});
