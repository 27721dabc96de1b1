import { classNames } from "@quiniela/ui";
import type { ReactNode } from "react";
import type { Line } from "../series/emphasise";
import { type Drawing, pointAt, valueAt } from "./drawing";
import styles from "./line-chart.module.css";
import { linesToName } from "./lines-to-name";
import { spreadLabels } from "./spread-labels";

const LABEL_HEIGHT = 16;

/** Names the lines that stand out, at their ends. */
export function EndLabels({ drawing }: { readonly drawing: Drawing }): ReactNode {
  const { plot, lines, jornadas } = drawing;
  const last = jornadas.length - 1;
  const [from, to] = [plot.top - LABEL_HEIGHT, plot.bottom];
  const room = Math.floor((to - from) / LABEL_HEIGHT) + 1;
  const ends = linesToName(lines, room).map((line) => ({ line, ...pointAt(drawing, line, last) }));
  const places = spreadLabels(
    ends.map(({ cy }) => cy),
    LABEL_HEIGHT,
    from,
    to,
  );

  return ends.map(({ line, cx, cy }, index) => (
    <g
      key={line.id}
      className={classNames(styles.label, line.isMine && styles.mine)}
      style={{ color: line.color }}
    >
      <line x1={cx + 5} y1={cy} x2={cx + 12} y2={places[index]} />
      <text x={cx + 15} y={places[index]}>
        {`${clippedName(line, plot.nameLength)} ${valueAt(drawing, line, last)}`}
      </text>
    </g>
  ));
}

/** Cuts the middle, because it is the end of a name that tells namesakes apart. */
function clippedName({ name }: Line, length: number): string {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  const end = name.endsWith(".") ? letters.slice(-2) : [];
  // An initial's space and full stop together are as wide as one letter.
  if (letters.length <= length + end.length / 2) return name;
  return [...letters.slice(0, length - 1 - end.length), "…", ...end].join("");
}
