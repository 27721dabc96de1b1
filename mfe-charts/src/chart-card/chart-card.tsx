import { Button, Card, TitleRow } from "@quiniela/ui";
import { type ReactNode, useMemo, useState } from "react";
import { pointsAxis, positionAxis } from "../line-chart/axes";
import type { Drawing } from "../line-chart/drawing";
import { LineChart } from "../line-chart/line-chart";
import { useT } from "../texts";
import styles from "./chart-card.module.css";
import { ValuesTable } from "./values-table";

const DESKTOP_HEIGHTS = { scores: 700, ranks: 400 };

/** One measure of the season, as a chart or as a table of the same values. */
export function ChartCard(props: Omit<Drawing, "plot">): ReactNode {
  const { lines, measure } = props;
  const t = useT();
  const [isTable, setIsTable] = useState(false);
  const title = t(`charts.${measure}`);
  const axis = useMemo(
    () =>
      measure === "scores" ? pointsAxis(lines.flatMap(({ scores }) => scores)) : positionAxis(lines.length),
    [measure, lines],
  );

  function describe(value: number): string {
    return measure === "scores"
      ? t("common.points", { count: value })
      : t("charts.position", { rank: value });
  }

  return (
    <section aria-label={title}>
      <Card>
        <TitleRow>
          <h2>{title}</h2>
          <Button className={styles.toggle} onClick={() => setIsTable(!isTable)}>
            {t(isTable ? "charts.showChart" : "charts.showTable")}
          </Button>
        </TitleRow>
        {isTable ? (
          <ValuesTable {...props} title={title} />
        ) : (
          <LineChart
            {...props}
            title={title}
            axis={axis}
            desktopHeight={DESKTOP_HEIGHTS[measure]}
            describe={describe}
          />
        )}
      </Card>
    </section>
  );
}
