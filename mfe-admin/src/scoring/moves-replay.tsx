import type { PointMoves } from "@quiniela/domain";
import { mapLoadable, type ScoredSeason, useScoredSeason, useSession } from "@quiniela/host";
import { rankPlayers, type ScorableJornada, type StandingsRow, tallyJornada } from "@quiniela/scoring-engine";
import { Loaded, useTranslator } from "@quiniela/ui";
import { type ReactNode, useMemo } from "react";
import { ReplayTable } from "./replay-table";
import { TextsProvider } from "./texts";

type Changed = ReadonlyMap<string, ScorableJornada>;

interface MovesReplayProps {
  readonly moves: PointMoves;
  /** By id: the jornadas that would change. Without them, the moves are points that no match pays. */
  readonly jornadas?: Changed;
}

/** The season so far under a change, for the players whose points it moves. */
export default function MovesReplay({ moves, jornadas }: MovesReplayProps): ReactNode {
  const { id: myId } = useSession();
  const season = useScoredSeason();
  const tables = useMemo(
    () =>
      mapLoadable(season, (scored) => ({
        today: rankPlayers(scored.scorer, scored.players, scored.tallies),
        replayed: jornadas ? rescored(scored, jornadas) : adjusted(scored, moves),
      })),
    [season, moves, jornadas],
  );

  return (
    <TextsProvider language={useTranslator().language}>
      <Loaded from={tables}>{(loaded) => <ReplayTable {...loaded} moves={moves} myId={myId} />}</Loaded>
    </TextsProvider>
  );
}

function rescored({ scorer, players, jornadas, tallies }: ScoredSeason, changed: Changed): StandingsRow[] {
  const replayed = tallies.map((tally, index) => {
    const jornada = changed.get(jornadas[index]?.id ?? "");
    return jornada ? tallyJornada(scorer, players, jornada) : tally;
  });
  return rankPlayers(scorer, players, replayed);
}

function adjusted({ scorer, players, tallies }: ScoredSeason, moves: PointMoves): StandingsRow[] {
  const moved = players.map((player) => ({
    ...player,
    adjustments: [...(player.adjustments ?? []), { points: moves[player.id] ?? 0, after: 0 }],
  }));
  return rankPlayers(scorer, moved, tallies);
}
