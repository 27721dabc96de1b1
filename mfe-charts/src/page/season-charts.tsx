import type { ScoredSeason } from "@quiniela/host";
import { Empty, icons, useJornadaName } from "@quiniela/ui";
import { type ReactNode, useMemo, useState } from "react";
import { ChartCard } from "../chart-card/chart-card";
import { PlayersPanel } from "../players/players-panel";
import { emphasise } from "../series/emphasise";
import { seriesOf } from "../series/series-of";
import { useT } from "../texts";
import styles from "./season-charts.module.css";

export function SeasonCharts({
  season,
  myId,
}: {
  readonly season: ScoredSeason;
  readonly myId: string;
}): ReactNode {
  const t = useT();
  const nameOf = useJornadaName();
  const [pickedIds, setPickedIds] = useState<readonly string[]>([]);
  const series = useMemo(() => seriesOf(season), [season]);
  const lines = useMemo(() => emphasise(series, myId, pickedIds), [series, myId, pickedIds]);
  const jornadas = useMemo(() => season.jornadas.map((jornada) => nameOf(jornada)), [season, nameOf]);
  if (lines.length === 0) return <Empty icon={icons.chart}>{t("charts.noData")}</Empty>;

  function pick(playerId: string, isPicked: boolean): void {
    setPickedIds(isPicked ? [...pickedIds, playerId] : pickedIds.filter((id) => id !== playerId));
  }

  return (
    <div className={styles.charts}>
      <ChartCard measure="scores" lines={lines} jornadas={jornadas} />
      <ChartCard measure="ranks" lines={lines} jornadas={jornadas} />
      <div className={styles.players}>
        <PlayersPanel lines={lines} onPick={pick} onClear={() => setPickedIds([])} />
      </div>
    </div>
  );
}
