import { bothNames } from "@quiniela/domain";
import { Avatar } from "@quiniela/game-ui";
import { mapLoadable, useSession } from "@quiniela/host";
import { Empty, icons, Loaded, Stat, Stats, useTranslator } from "@quiniela/ui";
import { type ReactNode, useMemo } from "react";
import { SubPage } from "../navigation/sub-page";
import { useSeasonWithSheets } from "../season/use-season-with-sheets";
import { JornadaPoints } from "./jornada-points";
import { LiveNote } from "./live-note";
import { PlayerAdjustments } from "./player-adjustments";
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
  const person = player.status === "ready" ? player.value?.row.player : undefined;
  return (
    <SubPage
      title={person ? bothNames(person) : t("standings.player")}
      picture={person && <Avatar player={person} />}
      back={t("standings.title")}
    >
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
  const { row, players, lines, picked, played, best, duel } = player;
  return (
    <>
      <Stats>
        <Stat label={t("player.rankOf", { players })}>{row.rank}</Stat>
        <Stat label={t("standings.points")}>{row.score}</Stat>
        <Stat label={t("player.jornadasWon")}>{lines.filter(({ isWon }) => isWon).length}</Stat>
      </Stats>
      <LiveNote playerId={row.id} />
      <PlayerAdjustments playerId={row.id} />
      {picked === 0 ? (
        <Empty icon={icons.calendar}>
          {t(played === 0 ? "player.nothingPlayed" : "player.nothingPicked")}
        </Empty>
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
