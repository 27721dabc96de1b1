import { classNames } from "@quiniela/ui";
import { memo, type ReactNode } from "react";
import type { Line } from "../series/emphasise";
import { type Drawing, pathOf, pointAt } from "./drawing";
import styles from "./line-chart.module.css";

/** The lines that recede share this many see-through paths: few nodes, and darker where many run together. */
const BUNDLES = [0, 1, 2, 3, 4, 5, 6, 7];

export const Lines = memo(function Lines({ drawing }: { readonly drawing: Drawing }): ReactNode {
  const receding = drawing.lines.filter(({ color }) => !color);
  const standingOut = drawing.lines.filter(({ color }) => color);
  const mineOnTop = standingOut.reverse().sort((a, b) => Number(a.isMine) - Number(b.isMine));
  return (
    <>
      <g className={classNames(styles.receding, receding.length > 100 && styles.faint)}>
        {BUNDLES.slice(0, receding.length).map((bundle) => (
          <path
            key={bundle}
            d={receding
              .filter((_, index) => index % BUNDLES.length === bundle)
              .map((line) => pathOf(drawing, line))
              .join("")}
          />
        ))}
      </g>
      {mineOnTop.map((line) => (
        <PlayerLine key={line.id} drawing={drawing} line={line} isHeavy={line.isMine} />
      ))}
    </>
  );
});

interface PlayerLineProps {
  readonly drawing: Drawing;
  readonly line: Line;
  readonly isHeavy: boolean;
}

export function PlayerLine({ drawing, line, isHeavy }: PlayerLineProps): ReactNode {
  const hasDots = isHeavy || drawing.jornadas.length === 1;
  return (
    <g className={classNames(styles.line, isHeavy && styles.heavy)} style={{ color: line.color }}>
      <path d={pathOf(drawing, line)} strokeDasharray={isHeavy ? undefined : line.dashes} />
      {hasDots &&
        drawing.jornadas.map((name, index) => (
          <circle key={name} r={4.5} {...pointAt(drawing, line, index)} />
        ))}
    </g>
  );
}
