import assert from "node:assert/strict";
import type { Prediction, Score, StandingsRow } from "@quiniela/scoring-engine";

export type Row = Omit<StandingsRow, "name">;

export type ListedPick = Prediction & { readonly isJoker?: boolean };

export interface ListedJornada {
  readonly type: string;
  readonly predictions: readonly ListedPick[];
}

const POINTS: Readonly<Record<string, readonly [exact: number, outcome: number]>> = {
  "Fase de Liga": [8, 4],
  "Play-offs": [20, 10],
  Octavos: [30, 15],
  Quartos: [40, 20],
  Semis: [50, 25],
  Final: [75, 40],
};

/** The classic table, pick by pick. It shares no code with the engine, so it can check it. */
export function referenceTable(
  players: readonly { readonly id: string }[],
  jornadas: readonly ListedJornada[],
  results: ReadonlyMap<string, Score>,
): Row[] {
  const rows = new Map(players.map(({ id }) => [id, { id, score: 0, exactMatches: 0, outcomeMatches: 0 }]));
  for (const { type, predictions } of jornadas) {
    const [exact = 0, outcome = 0] = POINTS[type] ?? [];
    for (const { playerId, matchId, score, isJoker } of predictions) {
      const times = isJoker ? 2 : 1;
      const [row, result] = [rows.get(playerId), results.get(matchId)];
      if (!row || !result) continue;
      if (score.teamA === result.teamA && score.teamB === result.teamB) {
        row.score += exact * times;
        row.exactMatches++;
      } else if (Math.sign(score.teamA - score.teamB) === Math.sign(result.teamA - result.teamB)) {
        row.score += outcome * times;
        row.outcomeMatches++;
      }
    }
  }
  const sorted = [...rows.values()].sort((a, b) => b.score - a.score);
  const rankOf = new Map(sorted.map(({ score }, index) => [score, index + 1] as const).reverse());
  return sorted.map((row) => ({ ...row, rank: rankOf.get(row.score) ?? 0 }));
}

export function assertSameTable(rows: readonly Row[], expected: readonly Row[]): void {
  const spell = (row: Row) => [row.id, row.rank, row.score, row.exactMatches, row.outcomeMatches].join();
  const right = new Set(expected.map(spell));
  const wrong = rows.find((row) => !right.delete(spell(row)));
  assert(!wrong, `The table has a wrong row: ${JSON.stringify(wrong)}.`);
  assert(right.size === 0, `The table lacks ${right.size} players.`);
}
