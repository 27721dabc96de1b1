import { scaleLinear } from "d3-scale";
import type { Axis } from "./axes";

const DESKTOP_WIDTH = 700;
const DESKTOP = { left: 60, right: 60, vertical: 40, names: 70, nameLength: 11 };
const PHONE = { left: 36, right: 0, vertical: 28, names: 96, nameLength: 8 };
const PHONE_BELOW = 480;
const LEAST_HEIGHT = 320;

/** A chart's `viewBox`, the edges of the area that its lines fill, and where a value falls in it. */
export interface Plot {
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  /** How many letters of a name fit after the end of a line. */
  readonly nameLength: number;
  readonly x: (jornada: number) => number;
  readonly y: (value: number) => number;
}

interface PlotOptions {
  /** The width on screen, in pixels. */
  readonly room: number;
  readonly desktopHeight: number;
  readonly jornadas: number;
  readonly axis: Axis;
}

/** With less room than the desktop size, the `viewBox` shrinks instead of the drawing, so text keeps its size. */
export function plotOf({ room, desktopHeight, jornadas, axis }: PlotOptions): Plot {
  const width = Math.min(DESKTOP_WIDTH, room);
  const height = Math.max(LEAST_HEIGHT, Math.round((desktopHeight * width) / DESKTOP_WIDTH));
  const padding = width < PHONE_BELOW ? PHONE : DESKTOP;
  const [left, right] = [padding.left, width - padding.right - padding.names];
  const [top, bottom] = [padding.vertical, height - padding.vertical];
  const x = scaleLinear([0, jornadas - 1], [left, right]);
  const y = scaleLinear([axis.bottom, axis.top], [bottom, top]);
  return { width, height, left, right, top, bottom, nameLength: padding.nameLength, x, y };
}
