import type { Instant } from "@quiniela/domain";

/** What is in a date-and-time field. */
export interface TypedTime {
  /** On the admin's own clock, as `datetime-local` spells it. */
  readonly text: string;
  /** The instant that it names: empty for an empty field, and no instant at all if it cannot be read. */
  readonly instant: string;
}

export const NO_TIME: TypedTime = { text: "", instant: "" };

/** A field that is only partly filled in. The browser gives no text for it. */
export const UNFINISHED_TIME: TypedTime = { text: "", instant: "unfinished" };

export function timeFromInstant(instant: Instant | undefined): TypedTime {
  return instant ? { text: wallClock(new Date(instant)), instant } : NO_TIME;
}

/** Reads a time with the offset that the admin's zone has on that day, which may not be today's. */
export function timeFromText(text: string): TypedTime {
  if (text === "") return NO_TIME;
  const date = new Date(text);
  // `Date` moves a time in the hour that summer time skips, instead of refusing it.
  const exists = !Number.isNaN(date.getTime()) && wallClock(date) === text;
  return { text, instant: exists ? date.toISOString() : "nonexistent" };
}

function wallClock(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
