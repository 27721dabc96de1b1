import type { Instant, Jornada } from "@quiniela/domain";

/** For how long a deleted jornada or a removed member can be restored. */
export const DAYS_TO_UNDO = 7;

/** A deletion that can still be undone. `id` is the jornada's or the member's own. */
export interface Deletion extends Pick<Jornada, "id" | "name" | "names"> {
  readonly kind: "jornada" | "member";
  readonly expires: Instant;
}
