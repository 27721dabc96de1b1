import { expect, test } from "vitest";
import { emphasise } from "./emphasise";

function standingOut(players, pickedIds) {
  const series = Array.from({ length: players }, (_, seat) => ({ id: `p${seat}`, seat }));
  return emphasise(series, "p12", pickedIds).filter(({ color }) => color);
}

test("up to 30 players all stand out, cycling through six colours", () => {
  const colors = standingOut(30, []).map(({ color }) => color);
  expect(colors).toHaveLength(30);
  expect(new Set(colors).size).toBe(6);
  expect(colors.slice(6, 12)).toEqual(colors.slice(0, 6));
});

test("no two of 30 lines have the same colour and dashes, and mine is unbroken", () => {
  const others = standingOut(30, []).filter(({ isMine }) => !isMine);
  expect(new Set(others.map(({ color, dashes }) => `${color} ${dashes}`)).size).toBe(29);
  expect(standingOut(30, []).find(({ isMine }) => isMine).dashes).toBeUndefined();
});

test("picking someone leaves them and me standing out", () => {
  expect(standingOut(30, ["p4"]).map(({ id }) => id)).toEqual(["p4", "p12"]);
});

test("a pick who has left the pool hides nobody", () => {
  expect(standingOut(20, ["gone"])).toHaveLength(20);
});

test("above 30 players the leaders, I and my picks stand out, each in their own colour", () => {
  const lines = standingOut(31, ["p18", "p24"]);
  expect(lines.map(({ id }) => id)).toEqual(["p0", "p1", "p2", "p12", "p18", "p24"]);
  expect(new Set(lines.map(({ color }) => color)).size).toBe(6);
});
