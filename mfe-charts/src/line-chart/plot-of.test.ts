import { expect, test } from "vitest";
import { pointsAxis, positionAxis } from "./axes";
import { plotOf } from "./plot-of";

const desktop = { room: 900, desktopHeight: 700, jornadas: 6, axis: pointsAxis([90]) };

test("a desktop chart is 700 wide, padded by 60 and 40", () => {
  const plot = plotOf(desktop);
  expect([plot.width, plot.height]).toEqual([700, 700]);
  expect([plot.x(0), plot.y(100), plot.y(0)]).toEqual([60, 40, 660]);
});

test("on a phone a unit of the viewBox stays a pixel", () => {
  expect(plotOf({ ...desktop, room: 264 }).width).toBe(264);
});

test("a lone jornada and a lone player are drawn in the middle", () => {
  const plot = plotOf({ ...desktop, desktopHeight: 400, jornadas: 1, axis: positionAxis(1) });
  expect([plot.x(0), plot.y(1)]).toEqual([(plot.left + plot.right) / 2, 200]);
});
