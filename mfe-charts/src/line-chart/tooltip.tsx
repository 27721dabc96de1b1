import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./line-chart.module.css";
import type { Plot } from "./plot-of";

const NAMES_SHOWN = 3;

interface TooltipProps {
  readonly plot: Plot;
  readonly point: { readonly cx: number; readonly cy: number };
  /** Everyone who is at this point. */
  readonly names: readonly string[];
  readonly detail: string;
}

export function Tooltip({ plot, point, names, detail }: TooltipProps): ReactNode {
  const t = useT();
  const across = (100 * point.cx) / plot.width;
  const down = (100 * point.cy) / plot.height;
  // Shifted by the same share of its own width as the point is of the chart's, it never passes an edge.
  const translate = `${-across}% ${down < 30 ? "14px" : "calc(-100% - 14px)"}`;
  return (
    <div className={styles.tooltip} style={{ left: `${across}%`, top: `${down}%`, translate }}>
      <strong>{names.slice(0, NAMES_SHOWN).join("\n")}</strong>
      {names.length > NAMES_SHOWN && (
        <span>{t("charts.andMore", { count: names.length - NAMES_SHOWN })}</span>
      )}
      <span>{detail}</span>
    </div>
  );
}
