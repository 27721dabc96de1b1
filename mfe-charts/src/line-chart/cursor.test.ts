import { expect, test } from "vitest";
import { pointsAxis } from "./axes";
import { linesAt, movedCursor, nearestCursor } from "./cursor";
import { plotOf } from "./plot-of";

const plot = plotOf({ room: 700, desktopHeight: 700, jornadas: 2, axis: pointsAxis([100]) });
const drawing = {
  plot,
  measure: "scores",
  jornadas: ["Jornada 1", "Jornada 2"],
  lines: [
    { id: "ana", scores: [20, 90], color: "red" },
    { id: "pau", scores: [20, 60], color: "blue" },
    { id: "receding", scores: [21, 30] },
    { id: "laia", scores: [10, 10], color: "green" },
  ],
};

test("a pointer finds the nearest point, and prefers a line that stands out", () => {
  expect(nearestCursor(drawing, plot.x(0.6), plot.y(35))).toEqual({ playerId: "receding", jornada: 1 });
  expect(nearestCursor(drawing, 0, plot.y(21))).toEqual({ playerId: "ana", jornada: 0 });
});

test("the down arrow visits level players one by one, skips the crowd and stops at the last", () => {
  let cursor = { playerId: "ana", jornada: 0 };
  const visited = [1, 2, 3].map(() => {
    cursor = movedCursor(drawing, cursor, "ArrowDown");
    return cursor.playerId;
  });
  expect(visited).toEqual(["pau", "laia", "laia"]);
});

test("the other keys stay on the line and inside the season", () => {
  const cursor = { playerId: "pau", jornada: 0 };
  expect(movedCursor(drawing, cursor, "ArrowLeft")).toEqual(cursor);
  expect(movedCursor(drawing, cursor, "End")).toEqual({ playerId: "pau", jornada: 1 });
  expect(movedCursor(drawing, cursor, "Tab")).toBeUndefined();
});

test("a point names everyone on it, and nobody once its player or jornada has gone", () => {
  expect(linesAt(drawing, { playerId: "pau", jornada: 0 }).map(({ id }) => id)).toEqual(["pau", "ana"]);
  expect(linesAt(drawing, { playerId: "gone", jornada: 0 })).toEqual([]);
  expect(linesAt(drawing, { playerId: "pau", jornada: 2 })).toEqual([]);
});
