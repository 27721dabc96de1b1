import type { PointMoves } from "@quiniela/domain";
import { mapLoadable, useScoredSeason, useSession } from "@quiniela/host";
import { rankPlayers, type ScorableJornada, tallyJornada } from "@quiniela/scoring-engine";
import { Loaded, useTranslator } from "@quiniela/ui";
import { type ReactNode, useMemo } from "react";
import { ReplayTable } from "./replay-table";
import { TextsProvider } from "./texts";

interface JornadaReplayProps {
  readonly moves: PointMoves;
  /** By id: those that would change. */
  readonly jornadas: ReadonlyMap<string, ScorableJornada>;
}

/** The season so far with some jornadas changed, for the players whose points move. It scores only those anew. */
export default function JornadaReplay({ moves, jornadas: changed }: JornadaReplayProps): ReactNode {
  const { id: myId } = useSession();
  const season = useScoredSeason();
  const tables = useMemo(
    () =>
      mapLoadable(season, ({ scorer, players, jornadas, tallies }) => {
        const replayed = tallies.map((tally, index) => {
          const jornada = changed.get(jornadas[index]?.id ?? "");
          return jornada ? tallyJornada(scorer, players, jornada) : tally;
        });
        return {
          today: rankPlayers(scorer, players, tallies),
          replayed: rankPlayers(scorer, players, replayed),
        };
      }),
    [season, changed],
  );

  return (
    <TextsProvider language={useTranslator().language}>
      <Loaded from={tables}>{(loaded) => <ReplayTable {...loaded} moves={moves} myId={myId} />}</Loaded>
    </TextsProvider>
  );
}
