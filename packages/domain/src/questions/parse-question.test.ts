import { expect, test } from "vitest";
import { refusalOf } from "../../test/refusal-of";
import { groupAnswers } from "./group-answers";
import { parseChoices, parseQuestion } from "./parse-question";

const GOOD = { text: "Who will win?", points: 10, date: "2027-06-11T19:00:00.000Z" };
const texts = (length) => Array.from({ length }, (_, index) => `Team ${index}`);

test("a question is tidied, and by default takes one free text", () => {
  expect(parseQuestion(GOOD)).toEqual({ ...GOOD, options: [], count: 1 });
  expect(parseQuestion({ ...GOOD, options: [" Cádiz\n", "cadiz", "Olot"] }).options).toEqual([
    "Cádiz",
    "Olot",
  ]);
  const largest = { ...GOOD, text: "🏆".repeat(200), options: texts(300), count: 32, points: 10_000 };
  expect(parseQuestion(largest)).toEqual(largest);
});

test.each([
  [{ text: " " }, "text_required"],
  [{ text: "x".repeat(201) }, "text_too_long"],
  [{ options: "Reus" }, "invalid_body"],
  [{ options: ["Reus", 7] }, "text_required"],
  [{ options: texts(301) }, "too_many_options"],
  [{ count: 0 }, "invalid_count"],
  [{ count: 33 }, "invalid_count"],
  [{ points: undefined }, "invalid_points"],
  [{ points: 1.5 }, "invalid_points"],
  [{ points: -1 }, "invalid_points"],
  [{ date: "2027-06-11T19:00" }, "invalid_date"],
])("question %# is refused", (change, code) => {
  expect(refusalOf(() => parseQuestion({ ...GOOD, ...change }))).toMatchObject({ code });
});

test("a choice takes its option's spelling, and counts once", () => {
  const question = { options: ["Cádiz", "Olot", "Reus"], count: 2 };
  expect(parseChoices(["CADIZ", " cádiz", "Olot"], question)).toEqual(["Cádiz", "Olot"]);
  expect(refusalOf(() => parseChoices(["Vic"], question))).toMatchObject({ code: "unknown_option" });
  expect(refusalOf(() => parseChoices(question.options, question))).toMatchObject({
    code: "too_many_choices",
  });
});

test("answers are grouped across spellings, the right ones first, and only the players' count", () => {
  const answers = { a: ["Baía"], b: ["baia"], c: ["__proto__"], viewer: ["Pujol"] };
  const groups = groupAnswers({ result: ["Mensah"] }, answers, [{ id: "c" }, { id: "a" }, { id: "b" }]);
  expect(groups.map(({ choice, isRight, players }) => [choice, isRight, players.length])).toEqual([
    ["Mensah", true, 0],
    ["Baía", false, 2],
    ["__proto__", false, 1],
  ]);
});
