import type { LogEntry } from "./log-entry";

export const POINT_MOVES_PATH = "/api/quiniela/point-moves";

/** Points that a player gained, or lost if negative, by the change that an entry of the log records. */
export interface PointMove {
  readonly points: number;
  readonly entry: LogEntry;
}

/** Those that the caller has not dismissed, the latest first. */
export interface PointMovesReply {
  readonly moves: readonly PointMove[];
}
