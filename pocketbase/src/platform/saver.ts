import type { OwnPicksEvent } from "@quiniela/api";

interface Save {
  /** Of its jornada or question. */
  readonly id: string;
  readonly playerId: string;
  readonly arrival: number;
  readonly body: Record<string, unknown>;
}

/** Stores one kind of save, inside the transaction that it was made for. `reply` is JSON, and `news` is for the player's devices. */
export type Saver = (save: Save) => { readonly reply: string; readonly news: OwnPicksEvent };
