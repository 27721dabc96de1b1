import type { Jornada, Match } from "@quiniela/domain";
import { type MatchPicks, type Player, readMarks, readSheet, type Sheet } from "@quiniela/scoring-engine";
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
export default function JornadaPicks({ jornada, noResult }: JornadaPicksProps): ReactNode {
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
  const byName = useMemo(() => {
    const { compare } = new Intl.Collator();
    return players.toSorted((a, b) => compare(a.name, b.name));
  }, [players]);
  const picksOf = useMemo(() => readSheet(sheet, byName), [sheet, byName]);
  const sourceOf = useMemo(() => readMarks(sheet), [sheet]);

  return jornada.matches.map((match) => (
    <ScoredMatch
      key={match.id}
      match={match}
      type={jornada.type}
      players={byName}
      picksOf={picksOf}
      sourceOf={sourceOf}
      noResult={noResult}
    />
  ));
});

interface ScoredMatchProps {
  readonly match: Match;
  readonly type: string;
  readonly players: readonly Player[];
  readonly picksOf: (matchId: string) => MatchPicks;
  readonly sourceOf: ReturnType<typeof readMarks>;
  readonly noResult: string;
}

const ScoredMatch = memo(function ScoredMatch({
  match,
  type,
  players,
  picksOf,
  sourceOf,
  noResult,
}: ScoredMatchProps): ReactNode {
  const scorer = useScorer();
  const { id: myId } = useSession();
  const picks = picksOf(match.id);
  const lines = pickLines(scorer, { type }, match, players, picks, sourceOf);
  return <MatchCard match={match} lines={lines} pool={picks.pool} myId={myId} noResult={noResult} />;
});
