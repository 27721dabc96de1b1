import { Note } from "@quiniela/ui";
import { type KeyboardEvent, type PointerEvent, type ReactNode, useId, useMemo, useState } from "react";
import { useT } from "../texts";
import type { Axis } from "./axes";
import { type Cursor, firstCursor, linesAt, movedCursor, nearestCursor } from "./cursor";
import { type Drawing, pointAt, valueAt } from "./drawing";
import { EndLabels } from "./end-labels";
import { Grid } from "./grid";
import styles from "./line-chart.module.css";
import { Lines, PlayerLine } from "./lines";
import { plotOf } from "./plot-of";
import { Tooltip } from "./tooltip";
import { useWidth } from "./use-width";

interface LineChartProps extends Omit<Drawing, "plot"> {
  readonly title: string;
  readonly axis: Axis;
  readonly desktopHeight: number;
  readonly describe: (value: number) => string;
}

/** A line for each player across the jornadas, read by pointer, touch or the arrow keys. */
export function LineChart(props: LineChartProps): ReactNode {
  const { lines, measure, jornadas, axis, desktopHeight } = props;
  const [ref, room] = useWidth();
  const drawing = useMemo(
    () => ({
      lines,
      measure,
      jornadas,
      plot: plotOf({ room, desktopHeight, jornadas: jornadas.length, axis }),
    }),
    [lines, measure, jornadas, room, desktopHeight, axis],
  );
  return <div ref={ref}>{room > 0 && <Explorer {...props} drawing={drawing} />}</div>;
}

// To a screen reader it is a slider along the jornadas, whose value is the tooltip's text.
function Explorer({ drawing, title, axis, describe }: LineChartProps & { drawing: Drawing }): ReactNode {
  const t = useT();
  const hintId = useId();
  const [chosen, setChosen] = useState<Cursor>();
  const isActive = chosen !== undefined && linesAt(drawing, chosen).length > 0;
  const cursor = isActive ? chosen : firstCursor(drawing);
  const level = linesAt(drawing, cursor);
  const [line] = level;
  if (!line) return null;

  const { plot, jornadas } = drawing;
  const point = pointAt(drawing, line, cursor.jornada);
  const detail = `${jornadas[cursor.jornada]} · ${describe(valueAt(drawing, line, cursor.jornada))}`;

  function onPoint({ currentTarget, clientX, clientY }: PointerEvent): void {
    const box = currentTarget.getBoundingClientRect();
    const scale = plot.width / box.width;
    setChosen(nearestCursor(drawing, (clientX - box.left) * scale, (clientY - box.top) * scale));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const moved = movedCursor(drawing, cursor, event.key);
    if (moved) event.preventDefault();
    if (moved || event.key === "Escape") setChosen(moved);
  }

  return (
    <div
      className={styles.chart}
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an input cannot hold a drawing
      role="slider"
      tabIndex={0}
      aria-label={title}
      aria-describedby={hintId}
      aria-valuemin={1}
      aria-valuemax={jornadas.length}
      aria-valuenow={cursor.jornada + 1}
      aria-valuetext={`${line.fullName} · ${detail}`}
      onPointerDown={onPoint}
      onPointerMove={onPoint}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && setChosen(undefined)}
      onPointerCancel={() => setChosen(undefined)}
      onFocus={() => setChosen(cursor)}
      onBlur={() => setChosen(undefined)}
      onKeyDown={onKeyDown}
    >
      <svg viewBox={`0 0 ${plot.width} ${plot.height}`} aria-hidden="true">
        <Grid drawing={drawing} axis={axis} />
        <Lines drawing={drawing} />
        <EndLabels drawing={drawing} />
        {isActive && <PlayerLine drawing={drawing} line={line} isHeavy />}
        {isActive && <circle className={styles.cursor} r={8} {...point} style={{ color: line.color }} />}
      </svg>
      {isActive && (
        <Tooltip plot={plot} point={point} names={level.map(({ fullName }) => fullName)} detail={detail} />
      )}
      <Note id={hintId} className={styles.hint}>
        {t("charts.keys")}
      </Note>
    </div>
  );
}
