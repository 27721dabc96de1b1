import { setTimeout as pause } from "node:timers/promises";
import { memberId, startRig } from "@quiniela/test-rig";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { openPhone, stopClock } from "./phones";

let rig;
let ana;
let jornada;
let phone;

beforeAll(async () => {
  rig = await startRig();
  ana = await rig.register();
});
afterAll(() => rig?.stop());

beforeEach(async () => {
  jornada = await rig.createJornada({ matches: 2 });
  phone = await openPhone(rig, ana);
});

const typed = (text) => ({ teamA: text[0].trim(), teamB: text[2].trim() });
const type = (index, text) => phone.outbox.pick(jornada.matches[index].id, typed(text));
const losses = () =>
  phone.outbox.losses.get().map(({ reason, choice: { pick } }) => `${reason} ${pick.teamA}-${pick.teamB}`);

async function stored() {
  const records = await ana.collection("predictions").getFullList({ filter: `jornadaId = "${jornada.id}"` });
  const scores = jornada.matches.map(({ id }) => records.find(({ matchId }) => matchId === id)?.score);
  return scores.map((score) => score && `${score.teamA}-${score.teamB}`);
}

async function comeBack() {
  phone.setSignal("good");
  await phone.settle();
}

test("a later choice on another device stands, and the phone shows it and says what it dropped", async () => {
  phone.setSignal("none");
  type(0, "0-0");
  type(1, "1-1");
  await pause(2);
  await rig.predict(ana, jornada, ["3-1"]);
  await phone.reload();
  await comeBack();
  expect(await stored()).toEqual(["3-1", "1-1"]);
  expect(phone.replica.picks.get()[jornada.matches[0].id]).toEqual({ teamA: 3, teamB: 1 });
  expect(losses()).toEqual(["overruled 0-0"]);
});

test("once the results are in, what never arrived is a loss, told once, and a lost reply is none", async () => {
  phone.setSignal("deaf");
  type(0, "2-0");
  await phone.outbox.flush();
  phone.setSignal("none");
  type(1, "1-1");
  await rig.enterResults(jornada, ["0-0", "0-0"]);
  await comeBack();
  expect(await stored()).toEqual(["2-0", undefined]);
  expect(losses()).toEqual(["late 1-1"]);
  expect(phone.outbox.drafts.get()).toEqual({});

  phone.outbox.markLossesTold(phone.outbox.losses.get());
  await phone.reload();
  await phone.settle();
  expect(losses()).toEqual([]);
});

test("what was refused as late is sent when the jornada is reopened", async () => {
  phone.setSignal("none");
  type(0, "2-2");
  const { revision } = await rig.close(jornada);
  await comeBack();
  expect(losses()).toEqual(["late 2-2"]);
  phone.outbox.markLossesTold(phone.outbox.losses.get());
  await phone.reload();

  await rig.admin.collection("jornadas").update(jornada.id, { isClosed: false, revision });
  await expect.poll(stored).toEqual(["2-2", undefined]);
  expect(losses()).toEqual([]);
});

test("a removed match is told of, and the rest is saved", async () => {
  phone.setSignal("none");
  type(0, "1-0");
  type(1, "4-4");
  const { revision, matches } = jornada;
  await rig.admin.collection("jornadas").update(jornada.id, { revision, matches: matches.slice(0, 1) });
  await comeBack();
  expect(await stored()).toEqual(["1-0", undefined]);
  expect(losses()).toEqual(["gone 4-4"]);
});

describe("under the storage key of release 1.0.0", () => {
  const key = () => `quiniela.drafts.${memberId(ana)}`;
  const drafts = (texts) =>
    Object.fromEntries(texts.map((text, at) => [jornada.matches[at].id, typed(text)]));
  const leave = (texts) => phone.storage.setItem(key(), JSON.stringify(drafts(texts)));

  async function upgradeWith(texts) {
    await phone.reload(() => {
      phone.storage.clear();
      leave(texts);
    });
    await phone.settle();
  }

  test("a finished pair is sent, and a half-filled one is kept for either form", async () => {
    await upgradeWith(["2-1", "3- "]);
    const half = { [jornada.matches[1].id]: typed("3- ") };
    expect(await stored()).toEqual(["2-1", undefined]);
    expect(phone.outbox.drafts.get()).toEqual(half);
    expect(JSON.parse(phone.storage.getItem(key()))).toEqual(half);

    type(1, "3-3");
    await phone.settle();
    expect(await stored()).toEqual(["2-1", "3-3"]);
    expect(phone.outbox.drafts.get()).toEqual({});
  });

  test("a pair from before the upgrade gives way to a save made since", async () => {
    await rig.predict(ana, jornada, ["3-1"]);
    await upgradeWith(["0-0"]);
    expect(await stored()).toEqual(["3-1", undefined]);
    expect(losses()).toEqual(["overruled 0-0"]);
  });

  test("what a remote of that release types now is newer than its last save, until it has sent it itself", async () => {
    const moveClockOn = stopClock();
    await phone.reload();
    await rig.predict(ana, jornada, ["3-1"]);
    await moveClockOn();
    phone.setSignal("none");
    leave(["0-0", "1-1"]);
    await phone.reload();
    leave(["0-0"]);
    await comeBack();
    expect(await stored()).toEqual(["0-0", undefined]);
    expect(losses()).toEqual([]);
  });

  test("a damaged entry stops nothing", async () => {
    await phone.reload(() => phone.storage.setItem(key(), "{"));
    type(0, "1-0");
    await phone.settle();
    expect(await stored()).toEqual(["1-0", undefined]);
  });
});
