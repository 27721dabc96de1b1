import {
  answerMovesOf,
  type Jornada,
  type Payable,
  type Payout,
  type PointMoves,
  pointMovesOf,
  type Question,
  rescoredMatches,
} from "@quiniela/domain";
import { createSheet, type Player, ScoringError, type Sheet } from "@quiniela/scoring-engine";
import { selectList } from "../platform/sql";
import { scorerOf } from "../rules/installed-rules";
import { answersGiven } from "../stored/answers";
import { storePointMoves } from "../stored/point-moves";
import { findSeason } from "../stored/seasons";
import { findSheet } from "../stored/sheets";

const PLAYERS = "SELECT json_object('id', id, 'name', '') AS item FROM users WHERE NOT isViewer";

/** Stores whose points have moved, with an entry of the log as the cause. The write's own event sends them to look. */
export type TellMoves = (entryId: string) => void;

/** Call it before a jornada is written, while its old sheet is there, and what it returns afterwards. */
export function watchPoints(tx: App, before: Jornada, after: Payable): TellMoves {
  if (rescoredMatches(before, after).length === 0) return () => undefined;
  const scoredBefore = { ...before, sheet: sheetOf(tx, before) };

  return (entryId) => {
    const { season } = findSeason(tx, before.seasonId);
    const scoredAfter = { ...after, sheet: sheetOf(tx, before) };
    const moves = unlessBroken(() =>
      pointMovesOf(scorerOf(tx, season.ruleset), selectList<Player>(tx, PLAYERS), scoredBefore, scoredAfter),
    );
    storePointMoves(tx, entryId, moves);
  };
}

/** The same for a question, before its answers go. */
export function watchAnswers(tx: App, before: Question, after: Payout): TellMoves {
  if (!before.decided) return () => undefined;
  const moves = answerMovesOf(before, after, answersGiven(tx, before.id));
  return (entryId) => storePointMoves(tx, entryId, moves);
}

function sheetOf(tx: App, { id }: Jornada): Sheet {
  const stored = findSheet(tx, id);
  return stored ? (JSON.parse(stored.text) as Sheet) : createSheet([]);
}

/** A rule that cannot score has paid nobody, and must not stand in the way of a correction. */
function unlessBroken(score: () => PointMoves): PointMoves {
  try {
    return score();
  } catch (error) {
    if (error instanceof ScoringError) return {};
    throw error;
  }
}
