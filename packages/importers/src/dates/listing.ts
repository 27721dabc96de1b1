import type { Fixture } from "../fixture";
import type { Problem } from "../reading";
import type { Moment } from "./take-moment";

/** A fixture whose date is still as it was written. */
export interface Entry extends Omit<Fixture, "kickoff" | "day"> {
  readonly moment?: Moment;
  /** The zone that the header of its time names. */
  readonly zone?: string;
}

/** What a format's reader finds in a file. */
export interface Listing {
  readonly entries: readonly Entry[];
  readonly problems: readonly Problem[];
  /** The titles and comments, which may name the season or the zone. */
  readonly title: string;
}
