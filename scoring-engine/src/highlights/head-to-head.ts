import { samePick } from "../pick";
import type { JornadaRecord } from "./jornada-record";

/** Two players compared, from the first one's side. */
export interface HeadToHead {
  /** Jornadas by who scored more. One that either of them sat out is not counted. */
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  /** Matches that both picked, and those in which they picked the same. */
  readonly bothPicked: number;
  readonly samePicks: number;
}

/** Both players' records must be of the same jornadas, in the same order. */
export function headToHead(first: readonly JornadaRecord[], second: readonly JornadaRecord[]): HeadToHead {
  const duel = { won: 0, drawn: 0, lost: 0, bothPicked: 0, samePicks: 0 };
  first.forEach((own, index) => {
    const rival = second[index];
    if (!rival?.calls.length || own.calls.length === 0) return;
    if (own.score === rival.score) duel.drawn++;
    else duel[own.score > rival.score ? "won" : "lost"]++;
    for (const { matchId, prediction } of own.calls) {
      const theirs = rival.calls.find((call) => call.matchId === matchId);
      if (theirs) duel.bothPicked++;
      if (samePick(prediction, theirs?.prediction)) duel.samePicks++;
    }
  });
  return duel;
}
