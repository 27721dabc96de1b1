import type { Line } from "../series/emphasise";
import { type Drawing, pointAt, valueAt } from "./drawing";

/** The point that the reader is looking at. It holds an id, so that it follows its player through a new result. */
export interface Cursor {
  readonly playerId: string;
  readonly jornada: number;
}

/** How much nearer a line that stands out counts as being, so that it can be pointed at in a crowd. */
const HEAD_START = 14;

const STEPS: Readonly<Record<string, { jornadas?: number; lines?: number }>> = {
  ArrowLeft: { jornadas: -1 },
  ArrowRight: { jornadas: 1 },
  Home: { jornadas: -Infinity },
  End: { jornadas: Infinity },
  ArrowUp: { lines: -1 },
  ArrowDown: { lines: 1 },
};

/** The reader's own latest point or, for a viewer, the leader's. */
export function firstCursor({ lines, jornadas }: Drawing): Cursor {
  const line = lines.find(({ isMine }) => isMine) ?? lines.find(({ color }) => color);
  return { playerId: line?.id ?? "", jornada: jornadas.length - 1 };
}

export function nearestCursor(drawing: Drawing, x: number, y: number): Cursor {
  const jornada = indexOfLeast(drawing.jornadas.map((_, index) => Math.abs(drawing.plot.x(index) - x)));
  const distances = drawing.lines.map(
    (line) => Math.abs(pointAt(drawing, line, jornada).cy - y) - (line.color ? HEAD_START : 0),
  );
  return { playerId: drawing.lines[indexOfLeast(distances)]?.id ?? "", jornada };
}

/** Where a key takes the cursor: along its line, or to the next line that stands out. Other keys give nothing. */
export function movedCursor(drawing: Drawing, cursor: Cursor, key: string): Cursor | undefined {
  const step = STEPS[key];
  if (!step) return undefined;
  const jornada = clampIndex(cursor.jornada + (step.jornadas ?? 0), drawing.jornadas);
  const stack = drawing.lines
    .filter(({ id, color }) => color || id === cursor.playerId)
    .sort((a, b) => pointAt(drawing, a, jornada).cy - pointAt(drawing, b, jornada).cy);
  const place = stack.findIndex(({ id }) => id === cursor.playerId) + (step.lines ?? 0);
  return { playerId: stack[clampIndex(place, stack)]?.id ?? "", jornada };
}

/** The cursor's line and then any that are level with it there. It is empty if the point is gone. */
export function linesAt(drawing: Drawing, { playerId, jornada }: Cursor): Line[] {
  const line = drawing.lines.find(({ id }) => id === playerId);
  if (!line || jornada >= drawing.jornadas.length) return [];
  const value = valueAt(drawing, line, jornada);
  return [
    line,
    ...drawing.lines.filter((other) => other !== line && valueAt(drawing, other, jornada) === value),
  ];
}

function indexOfLeast(values: readonly number[]): number {
  return values.indexOf(Math.min(...values));
}

function clampIndex(index: number, list: readonly unknown[]): number {
  return Math.max(0, Math.min(index, list.length - 1));
}
