import { type Jornada, liveScore, type Match } from "@quiniela/domain";
import {
  isUnplayed,
  type MatchPicks,
  type Player,
  readMarks,
  readSheet,
  type Sheet,
} from "@quiniela/scoring-engine";
import {
  allLoaded,
  Loaded,
  ScoringBoundary,
  usePlayers,
  useScorer,
  useSession,
  useSheets,
} from "@quiniela/ui";
import { memo, type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { isTooLong } from "./is-too-long";
import { MatchCard } from "./match-card";
import { pickLines } from "./pick-lines";
import { useGradualCount } from "./use-gradual-count";

const CARDS_A_FRAME = 2;

interface JornadaPicksProps {
  readonly jornada: Jornada;
  /** What stands in for a result that is not in yet. */
  readonly noResult: string;
  /** Puts the matches in play first, and those that are over last. */
  readonly isLiveFirst?: boolean;
}

/** A closed jornada's matches, each with everyone's pick and what it earned. */
export default function JornadaPicks({ jornada, ...display }: JornadaPicksProps): ReactNode {
  return (
    <Loaded from={allLoaded([usePlayers(), useSheets([jornada])])}>
      {([players, [sheet]]) =>
        sheet && (
          <ScoringBoundary>
            <MatchCards key={jornada.id} jornada={jornada} {...display} players={players} sheet={sheet} />
          </ScoringBoundary>
        )
      }
    </Loaded>
  );
}

const MatchCards = memo(function MatchCards({
  jornada,
  noResult,
  isLiveFirst,
  players,
  sheet,
}: JornadaPicksProps & { readonly players: readonly Player[]; readonly sheet: Sheet }): ReactNode {
  const byName = useMemo(() => {
    const { compare } = new Intl.Collator();
    return players.toSorted((a, b) => compare(a.name, b.name));
  }, [players]);
  const picksOf = useMemo(() => readSheet(sheet, byName), [sheet, byName]);
  const sourceOf = useMemo(() => readMarks(sheet), [sheet]);
  // Read once, so that a final whistle moves no card under a thumb.
  const [stages] = useState(
    () => new Map(jornada.matches.map((match) => [match.id, isLiveFirst ? stageOf(match) : 0])),
  );
  // Scoring everyone's picks again after a goal is work that a tap can interrupt.
  const matches = useDeferredValue(jornada.matches).toSorted(
    (a, b) => (stages.get(a.id) ?? 0) - (stages.get(b.id) ?? 0),
  );
  const drawn = useGradualCount(matches.length, CARDS_A_FRAME);

  return matches
    .slice(0, drawn)
    .map((match) => (
      <ScoredMatch
        key={match.id}
        match={match}
        type={jornada.type}
        players={byName}
        picksOf={picksOf}
        sourceOf={sourceOf}
        noResult={noResult}
        canFold={isTooLong(players.length, matches.length)}
      />
    ));
});

function stageOf(match: Match): number {
  if (liveScore(match)) return -1;
  return isUnplayed(match) ? 0 : 1;
}

interface ScoredMatchProps {
  readonly match: Match;
  readonly type: string;
  readonly players: readonly Player[];
  readonly picksOf: (matchId: string) => MatchPicks;
  readonly sourceOf: ReturnType<typeof readMarks>;
  readonly noResult: string;
  readonly canFold: boolean;
}

const ScoredMatch = memo(function ScoredMatch({
  match,
  type,
  players,
  picksOf,
  sourceOf,
  ...display
}: ScoredMatchProps): ReactNode {
  const scorer = useScorer();
  const { id: myId } = useSession();
  const picks = picksOf(match.id);
  const lines = pickLines(scorer, { type }, match, players, picks, sourceOf);
  return <MatchCard match={match} lines={lines} pool={picks.pool} myId={myId} {...display} />;
});
