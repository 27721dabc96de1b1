import { Card, Empty, icons, Loaded, mapLoadable, useSession, useTranslator } from "@quiniela/ui";
import { type ReactNode, useMemo } from "react";
import { SubPage } from "../page/sub-page";
import { useSeasonWithSheets } from "../page/use-season-with-sheets";
import { Figures } from "./figures";
import { JornadaPoints } from "./jornada-points";
import { LiveNote } from "./live-note";
import { BestCall, Duel, HitRates } from "./player-cards";
import { type PlayerSeason, playerSeason } from "./player-season";
import { TextsProvider, useT } from "./texts";

export default function PlayerPage({ playerId }: { readonly playerId: string }): ReactNode {
  const { language } = useTranslator();
  return (
    <TextsProvider language={language}>
      <LoadedPlayer playerId={playerId} />
    </TextsProvider>
  );
}

function LoadedPlayer({ playerId }: { playerId: string }): ReactNode {
  const t = useT();
  const myId = useSession().id;
  const season = useSeasonWithSheets();
  const player = useMemo(
    () => mapLoadable(season, (loaded) => playerSeason(loaded, playerId, myId)),
    [season, playerId, myId],
  );
  const name = player.status === "ready" ? player.value?.row.fullName : undefined;
  return (
    <SubPage title={name ?? t("standings.player")} back={t("standings.title")}>
      <Loaded from={player}>
        {(found) =>
          found ? <Season player={found} /> : <Empty icon={icons.person}>{t("player.unknown")}</Empty>
        }
      </Loaded>
    </SubPage>
  );
}

function Season({ player }: { player: PlayerSeason }): ReactNode {
  const t = useT();
  const { row, players, lines, picked, best, duel } = player;
  return (
    <>
      <Card>
        <Figures
          figures={[
            { label: t("player.rankOf", { players }), value: row.rank },
            { label: t("standings.points"), value: row.score },
            { label: t("player.jornadasWon"), value: lines.filter(({ isWon }) => isWon).length },
          ]}
        />
      </Card>
      <LiveNote playerId={row.id} />
      {picked === 0 ? (
        <Empty icon={icons.calendar}>{t("player.nothingYet")}</Empty>
      ) : (
        <>
          {duel && <Duel duel={duel} name={row.name} />}
          <HitRates player={player} />
          {best && <BestCall best={best} />}
          <JornadaPoints lines={lines} />
        </>
      )}
    </>
  );
}
