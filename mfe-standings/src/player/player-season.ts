import { isUpcoming, type Jornada, type Match, type PoolPlayer } from "@quiniela/domain";
import { remember } from "@quiniela/host";
import { type Hit, isUnplayed, type Scorer, type Sheet } from "@quiniela/scoring-engine";
import {
  bestCall,
  type Call,
  type HeadToHead,
  headToHead,
  jornadaRecord,
  topScore,
} from "@quiniela/scoring-engine/highlights";
import { comparisonOf, rowsOf, type SeasonRow } from "../season/season-rows";
import type { SeasonWithSheets } from "../season/use-season-with-sheets";

export interface JornadaLine {
  readonly jornada: Jornada;
  /** Missing if they sat it out. While it has a match to play, nobody is known to have. */
  readonly score?: number;
  /** Their call of the match that had their joker, once that has been played. */
  readonly joker?: Call;
  /** The most that anyone scored in it. */
  readonly best: number;
  readonly isWon: boolean;
}

/** All that a player's page says. */
export interface PlayerSeason {
  readonly row: SeasonRow;
  readonly players: number;
  readonly lines: readonly JornadaLine[];
  readonly hits: Readonly<Record<Hit, number>>;
  readonly picked: number;
  readonly played: number;
  readonly best?: { readonly call: Call; readonly match: Match; readonly jornada: Jornada };
  /** From the reader's side. Missing on their own page, and for a reader who does not play. */
  readonly duel?: HeadToHead & { readonly lead: number };
}

const recordsOf = remember((jornada: Jornada, sheet: Sheet, players: readonly PoolPlayer[], scorer: Scorer) =>
  jornadaRecord(scorer, players, { ...jornada, sheet }),
);

/** Undefined for an id that is not a player's. */
export function playerSeason(
  season: SeasonWithSheets,
  playerId: string,
  myId: string,
): PlayerSeason | undefined {
  const { jornadas, sheets, players, scorer, tallies } = season;
  const rows = rowsOf(comparisonOf(season));
  const [row, myRow] = [playerId, myId].map((id) => rows.find((candidate) => candidate.id === id));
  if (!row) return undefined;

  const recordsFor = (id: string) =>
    jornadas.map((jornada, index) => recordsOf(jornada, sheets[index] as Sheet, players, scorer)(id));
  const records = recordsFor(playerId);
  const calls = records.flatMap((record) => record.calls);
  const { exactMatches: exact, outcomeMatches: outcome } = row;
  return {
    row,
    players: rows.length,
    lines: jornadas.map((jornada, index) => {
      const record = records[index];
      const score = record?.calls.length || jornada.matches.some(isUnplayed) ? record?.score : undefined;
      const joker = record?.calls.find(({ isJoker }) => isJoker);
      const best = topScore(tallies[index] ?? []);
      return { jornada, score, joker, best, isWon: best > 0 && score === best && !isUpcoming(jornada) };
    }),
    hits: { exact, outcome, miss: calls.length - exact - outcome },
    picked: calls.length,
    played: records.reduce((sum, { played }) => sum + played, 0),
    best: locate(bestCall(calls), jornadas),
    duel:
      myRow && myRow !== row
        ? { ...headToHead(recordsFor(myId), records), lead: myRow.score - row.score }
        : undefined,
  };
}

function locate(call: Call | undefined, jornadas: readonly Jornada[]): PlayerSeason["best"] {
  for (const jornada of jornadas) {
    const match = jornada.matches.find(({ id }) => id === call?.matchId);
    if (call && match) return { call, match, jornada };
  }
  return undefined;
}
