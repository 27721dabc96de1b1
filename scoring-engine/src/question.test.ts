import fc from "fast-check";
import { expect, test } from "vitest";
import { answerScorer, classic, createScorer } from "./index";
import { titleRace } from "./outlook";

test.each([
  ["whatever its case, accents or outer spaces", 1, ["Mbappé"], [" MBAPPE "], 5],
  ["nothing for another spelling", 1, ["Mbappé"], ["K. Mbappé"], 0],
  ["each right choice", 3, ["A", "B", "C"], ["A", "X", "C"], 10],
  ["a repeated choice once", 2, ["A", "a"], ["A", "á"], 5],
  ["no more than count", 1, ["A", "B"], ["A", "B"], 5],
  ["nothing with no result", 1, [], ["A"], 0],
])("an answer is paid %s", (_how, count, result, choices, points) => {
  expect(answerScorer({ points: 5, count }, result)(choices)).toBe(points);
});

function raceOf(scores, questions) {
  const players = scores.map((_, seat) => ({ id: `p${seat}`, name: `p${seat}` }));
  const tally = scores.map((score) => ({ score, exactMatches: 0, outcomeMatches: 0, goalError: 0 }));
  const rest = { pick: "score", hasJokers: false, pending: [], toCreate: [], questions };
  const { contenders, isDecided } = titleRace(
    { scorer: createScorer(classic), players, tallies: [tally] },
    rest,
  );
  return { ids: contenders.map(({ id }) => id), isDecided };
}

test.each([
  ["open, it keeps in whoever it could lift", undefined, ["p0", "p1"], false],
  ["the same answer gains nothing", { p0: ["Reus"], p1: ["reus"], p2: ["Olot"] }, ["p0"], true],
  ["nor does none", { p0: ["Reus"] }, ["p0"], true],
  ["another answer does", { p0: ["Reus"], p1: ["Olot"] }, ["p0", "p1"], false],
])("with only a question left: %s", (_how, answers, ids, isDecided) => {
  expect(raceOf([30, 20, 19], [{ points: 10, count: 1, answers }])).toEqual({ ids, isDecided });
});

test("a lead that a newcomer could match with an open question decides nothing", () => {
  expect(raceOf([10], [{ points: 10, count: 1 }]).isDecided).toBe(false);
});

test("nobody who is called out wins with any result, whether the answers are shown or not", () => {
  const choices = fc.subarray(["A", "B", "C", "D"]);
  const question = fc.record({
    points: fc.nat(6),
    count: fc.integer({ min: 1, max: 3 }),
    given: fc.tuple(choices, choices, choices),
    result: choices,
    isClosed: fc.boolean(),
  });
  let calledOut = 0;
  const scores = fc.tuple(fc.nat(15), fc.nat(15), fc.nat(15));
  const property = fc.property(scores, fc.array(question, { maxLength: 2 }), (scores, questions) => {
    const known = questions.map(({ points, count, given: [p0, p1, p2], isClosed }) => ({
      points,
      count,
      answers: isClosed ? { p0, p1, p2 } : undefined,
    }));
    const totals = scores.map((score, seat) =>
      questions.reduce((sum, one) => sum + answerScorer(one, one.result)(one.given[seat]), score),
    );
    const winners = totals.flatMap((total, seat) => (total === Math.max(...totals) ? `p${seat}` : []));
    const { ids } = raceOf(scores, known);
    expect(ids).toEqual(expect.arrayContaining(winners));
    calledOut += 3 - ids.length;
  });
  fc.assert(property, { seed: 14, numRuns: 600 });
  expect(calledOut).toBeGreaterThan(400);
});
