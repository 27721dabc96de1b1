/** Whether a jornada's matches lock together, at its deadline, or each at its own kick-off. */
export type LockMode = "jornada" | "match";

/** Whether players predict exact scores or 1X2. */
export type PickMode = "score" | "outcome";

/** How a season is played. */
export interface Game {
  readonly lock: LockMode;
  readonly pick: PickMode;
  /** Whether each player may double one match of each jornada. */
  readonly hasJokers: boolean;
}

/** The game of a pool that chooses nothing. */
export const PLAIN_GAME: Game = { lock: "jornada", pick: "score", hasJokers: false };

export const GAME_FIELDS = ["lock", "pick", "hasJokers"] as const satisfies readonly (keyof Game)[];
