import { line as d3Line } from "d3-shape";
import type { Line } from "../series/emphasise";
import type { Measure } from "../series/series-of";
import type { Plot } from "./plot-of";

/** What every layer of a chart is drawn from. */
export interface Drawing {
  readonly plot: Plot;
  /** In the order of today's table. */
  readonly lines: readonly Line[];
  readonly measure: Measure;
  /** The names of the jornadas with results. */
  readonly jornadas: readonly string[];
}

export function valueAt({ measure }: Drawing, line: Line, jornada: number): number {
  return line[measure][jornada] ?? 0;
}

export function pointAt(drawing: Drawing, line: Line, jornada: number): { cx: number; cy: number } {
  return { cx: drawing.plot.x(jornada), cy: drawing.plot.y(valueAt(drawing, line, jornada)) };
}

export function pathOf({ plot, measure }: Drawing, line: Line): string {
  return d3Line<number>((_, jornada) => plot.x(jornada), plot.y).digits(1)(line[measure]) ?? "";
}
