import type { Moment } from "../dates/take-moment";
import type { Fixture } from "../fixture";
import type { Problem } from "../reading";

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

/** No match needs a longer line or cell, and the patterns would be slow on one. */
export const MAX_TEXT_LENGTH = 300;

/** A reader gives up past this many, since the file is then something else than a list of matches. */
export const MAX_PROBLEMS = 200;

/** A text on one line, with single spaces, plain digits and nothing invisible. */
export function tidy(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

const EMOJI =
  /[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]|[\u{e0020}-\u{e007f}]|\u200d|\ufe0f/gu;

/** A flag or a ball beside a team is no part of its name. The text's spaces must be single. */
export function withoutEmoji(text: string): string {
  return text
    .replace(/\d\ufe0f?\u20e3/g, "")
    .replace("🆚", " vs ")
    .replace(EMOJI, " ")
    .replace(/ +/g, " ")
    .trim();
}
