import { askQuestion, sendChoices, startRig } from "@quiniela/test-rig";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openPhone, stopClock } from "./phones";

let rig;

beforeAll(async () => {
  rig = await startRig();
});
afterAll(() => rig?.stop());

const edit = ({ id }, body) => rig.admin.collection("questions").update(id, body);
const lossesOf = ({ outbox }) => outbox.losses.get().map(({ reason, choice }) => [reason, choice.choices]);

test("an answer outlasts a reload with no signal, and gives way to a later one from another device", async () => {
  const [first, second] = [await askQuestion(rig.admin), await askQuestion(rig.admin)];
  const moveClockOn = stopClock();
  const [phone, laptop] = [await openPhone(rig, rig.admin), await openPhone(rig, rig.admin)];
  phone.setSignal("none");
  phone.outbox.answer(first, ["Reus"]);
  phone.outbox.answer(second, ["Reus"]);
  await phone.reload();
  expect(phone.replica.questions.get()).toHaveLength(2);
  expect(phone.outbox.hasUnsent()).toBe(true);

  await moveClockOn();
  laptop.outbox.answer(first, ["Olot"]);
  await laptop.settle();
  phone.setSignal("good");
  await phone.settle();

  const held = { [first.id]: ["Olot"], [second.id]: ["Reus"] };
  expect([phone.replica.answers.get(), phone.outbox.answers.get()]).toEqual([held, {}]);
  await expect.poll(laptop.replica.answers.get).toEqual(held);
  expect([phone, laptop].map(lossesOf)).toEqual([[["overruled", ["Reus"]]], []]);
});

test("what never arrived is told as lost, and what only lost its reply is not", async () => {
  const [heard, late, narrowed, deleted] = await Promise.all([1, 2, 3, 4].map(() => askQuestion(rig.admin)));
  const phone = await openPhone(rig, rig.admin);
  phone.setSignal("deaf");
  phone.outbox.answer(heard, ["Reus"]);
  await phone.outbox.flush();
  phone.setSignal("none");
  phone.outbox.answer(late, ["Olot"]);
  phone.outbox.answer(narrowed, ["Lleida"]);
  phone.outbox.answer(deleted, []);
  phone.outbox.answer(deleted, ["Reus"]);

  await edit(heard, { isClosed: true });
  await sendChoices(rig.admin, late, "result", ["Olot"]);
  await edit(narrowed, { options: ["Reus", "Olot"] });
  await rig.admin.collection("questions").delete(deleted.id);
  phone.setSignal("good");
  await phone.settle();

  expect(lossesOf(phone)).toEqual([
    ["late", ["Olot"]],
    ["gone", ["Lleida"]],
    ["gone", ["Reus"]],
  ]);
  expect(phone.replica.answers.get()[heard.id]).toEqual(["Reus"]);
  expect(phone.outbox.hasUnsent()).toBe(false);
});
