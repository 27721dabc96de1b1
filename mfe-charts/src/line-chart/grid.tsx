import type { ReactNode } from "react";
import { type Axis, shortName } from "./axes";
import type { Drawing } from "./drawing";
import styles from "./line-chart.module.css";

const ROOM_PER_JORNADA = 28;

/** The gridlines and the labels of both axes. Where jornadas crowd, some go unlabelled, but never the last. */
export function Grid({ drawing, axis }: { readonly drawing: Drawing; readonly axis: Axis }): ReactNode {
  const { plot, jornadas } = drawing;
  const last = jornadas.length - 1;
  const every = Math.max(1, Math.ceil((last * ROOM_PER_JORNADA) / (plot.right - plot.left)));
  return (
    <g className={styles.grid}>
      {axis.ticks.map((tick) => (
        <g key={tick} transform={`translate(0 ${plot.y(tick)})`}>
          <line x1={plot.left} x2={plot.right} />
          <text x={plot.left - 8} textAnchor="end">
            {tick}
          </text>
        </g>
      ))}
      {jornadas.map(
        (name, index) =>
          (last - index) % every === 0 && (
            <text key={name} x={plot.x(index)} y={plot.bottom + 19} textAnchor="middle">
              {shortName(name)}
            </text>
          ),
      )}
    </g>
  );
}
