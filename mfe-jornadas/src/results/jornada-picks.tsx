import type { Jornada } from "@quiniela/domain";
import { type Player, readMarks, readSheet, type Sheet } from "@quiniela/scoring-engine";
import {
  allLoaded,
  Loaded,
  ScoringBoundary,
  usePlayers,
  useScorer,
  useSession,
  useSheets,
} from "@quiniela/ui";
import { memo, type ReactNode, useMemo } from "react";
import { MatchCard } from "./match-card";
import { pickLines } from "./pick-lines";

interface JornadaPicksProps {
  readonly jornada: Jornada;
  /** What stands in for a result that is not in yet. */
  readonly noResult: string;
}

/** A closed jornada's matches, each with everyone's pick and what it earned. */
export function JornadaPicks({ jornada, noResult }: JornadaPicksProps): ReactNode {
  return (
    <Loaded from={allLoaded([usePlayers(), useSheets([jornada])])}>
      {([players, [sheet]]) =>
        sheet && (
          <ScoringBoundary>
            <MatchCards jornada={jornada} noResult={noResult} players={players} sheet={sheet} />
          </ScoringBoundary>
        )
      }
    </Loaded>
  );
}

const MatchCards = memo(function MatchCards({
  jornada,
  noResult,
  players,
  sheet,
}: JornadaPicksProps & { readonly players: readonly Player[]; readonly sheet: Sheet }): ReactNode {
  const scorer = useScorer();
  const { id: myId } = useSession();
  const byName = useMemo(() => {
    const { compare } = new Intl.Collator();
    return players.toSorted((a, b) => compare(a.name, b.name));
  }, [players]);
  const picksOf = useMemo(() => readSheet(sheet, byName), [sheet, byName]);
  const sourceOf = useMemo(() => readMarks(sheet), [sheet]);

  return jornada.matches.map((match) => (
    <MatchCard
      key={match.id}
      match={match}
      lines={pickLines(scorer, jornada, match, byName, picksOf(match.id), sourceOf)}
      myId={myId}
      noResult={noResult}
    />
  ));
});
