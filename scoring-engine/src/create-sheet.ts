import { type AnyPick, isOutcomePick } from "./pick";
import type { Score } from "./score";
import { JOKER, MARKS, type PickSource, SHEET_FORMAT, SHEET_FORMAT_2, type Sheet } from "./sheet";

export interface Prediction {
  readonly playerId: string;
  readonly matchId: string;
  readonly score: Score;
  readonly source?: PickSource;
}

/** A prediction of any game: a score or an outcome, with the joker or without. */
export interface AnyPrediction extends Omit<Prediction, "score"> {
  readonly score: AnyPick;
  readonly isJoker?: boolean;
}

/** A sheet of format 1, unless an outcome or a joker needs format 2. */
export function createSheet(predictions: readonly AnyPrediction[]): Sheet;
/** A sheet of format 2, which leaves out the predictions of the `hidden` matches. */
export function createSheet(
  predictions: readonly AnyPrediction[],
  options: { readonly hidden: readonly string[] } | undefined,
): Sheet;
export function createSheet(
  predictions: readonly AnyPrediction[],
  options?: { readonly hidden: readonly string[] },
): Sheet {
  const hidden = [...(options?.hidden ?? [])].sort();
  const shown = predictions.filter(({ matchId }) => !hidden.includes(matchId));
  const isPlain = !options?.hidden && !shown.some(({ score, isJoker }) => isJoker || isOutcomePick(score));

  const players = [...new Set(shown.map(({ playerId }) => playerId))].sort();
  const matches = new Map<string, Map<string, AnyPrediction>>();
  for (const prediction of shown) {
    const line = matches.get(prediction.matchId) ?? new Map<string, AnyPrediction>();
    matches.set(prediction.matchId, line.set(prediction.playerId, prediction));
  }
  const picks: Record<string, string> = {};
  const marks: Record<string, string> = {};
  for (const matchId of [...matches.keys()].sort()) {
    const line = players.map((id) => matches.get(matchId)?.get(id));
    picks[matchId] = line.map((pick) => (pick ? cellOf(pick) : "")).join(",");
    if (line.some((pick) => pick?.source)) {
      marks[matchId] = line.map((pick) => MARKS[pick?.source ?? "none"]).join("");
    }
  }
  return {
    format: isPlain ? SHEET_FORMAT : SHEET_FORMAT_2,
    players,
    picks,
    ...(Object.keys(marks).length > 0 && { marks }),
    ...(hidden.length > 0 && { hidden }),
  };
}

function cellOf({ score, isJoker }: AnyPrediction): string {
  const pick = isOutcomePick(score) ? score.outcome : `${score.teamA}-${score.teamB}`;
  return isJoker ? pick + JOKER : pick;
}
