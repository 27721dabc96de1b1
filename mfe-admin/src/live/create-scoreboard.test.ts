import { expect, test, vi } from "vitest";
import { createScoreboard } from "./create-scoreboard";

const score = (teamA, teamB) => ({ teamA, teamB });

/** A scoreboard whose requests wait until the test settles them. */
function slowBoard(isPlaying = () => true) {
  const requests = [];
  const onFailure = vi.fn();
  const save = (kind, scores) =>
    new Promise((resolve, reject) => requests.push({ kind, scores, resolve, reject }));
  async function answer(index, error) {
    if (error) requests[index].reject(error);
    else requests[index].resolve();
    await new Promise(setImmediate);
  }
  const sent = () => requests.map(({ kind, scores }) => [kind, scores]);
  return { board: createScoreboard({ save, isPlaying, onFailure }), answer, sent, onFailure };
}

test("taps during a request go in the next, and a final is not overtaken by a goal", async () => {
  const { board, answer, sent } = slowBoard();
  for (const goals of [1, 2, 3]) board.call("a", { score: score(goals, 0) });
  board.call("b", { score: score(0, 1) });
  await answer(0);
  board.call("a", { score: score(3, 0), isFinal: true });
  await answer(1);
  await answer(2);
  expect(sent()).toEqual([
    ["live", { a: score(1, 0) }],
    ["live", { a: score(3, 0), b: score(0, 1) }],
    ["results", { a: score(3, 0) }],
  ]);
  expect(board.unsent.get()).toEqual({ calls: {} });
});

test("a failure keeps the taps, and a retry leaves out a match that has ended meanwhile", async () => {
  const ended = new Set();
  const { board, answer, sent, onFailure } = slowBoard((id) => !ended.has(id));
  const error = new Error("offline");
  board.call("a", { score: score(1, 0) });
  board.call("b", { score: score(0, 1) });
  await answer(0, error);
  expect(board.unsent.get()).toEqual({
    calls: { a: { score: score(1, 0) }, b: { score: score(0, 1) } },
    error,
  });
  expect(onFailure).toHaveBeenCalledOnce();

  ended.add("a");
  board.retry();
  await answer(1);
  expect(sent()[1]).toEqual(["live", { b: score(0, 1) }]);
  expect(board.unsent.get()).toEqual({ calls: {} });
});
