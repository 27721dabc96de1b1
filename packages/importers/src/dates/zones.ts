import type { Instant } from "@quiniela/domain";
import { Temporal } from "temporal-polyfill";

export const DEFAULT_ZONE = "Europe/Madrid";

const HOURS = String.raw`(?:1[0-4]|0?\d)(?::?\d\d)?`;
/** The dash of `UTC - 8 matchdays` is no minus. */
const OFFSET = String.raw` ?(?:\+ ?|[−–-])${HOURS}(?![\d-])| [−–-] ${HOURS}(?=[)\n]|$)`;

/** The pattern of a zone's short name, with its offset if it has one. */
export const ZONE_NAME = `(?:GMT ?/ ?)?BST|CES?T|(?:UTC|GMT)(?:${OFFSET})?`;

const ABBREVIATION = new RegExp(`(?<![a-z])(?:${ZONE_NAME})(?![a-z])`, "i");
const IANA_NAME = /\b(?:Africa|America|Asia|Atlantic|Australia|Europe|Pacific)\/[\w/-]+/;

/** Whether a text is an IANA zone, such as `Europe/Madrid` or `UTC`, or an offset such as `+02:00`. */
export function isZone(zone: string): boolean {
  return instantOf({ year: 2000, month: 1, day: 1 }, zone) !== undefined;
}

/** The zone that a title, a column's header or a file's name mentions. */
export function zoneNamedIn(text: string): string | undefined {
  const [abbreviation] = ABBREVIATION.exec(text) ?? [];
  const zone = abbreviation ? zoneOf(abbreviation) : IANA_NAME.exec(text)?.[0];
  return zone && isZone(zone) ? zone : undefined;
}

/** The zone of an abbreviation or an offset. People write CET all year round, so it keeps summer time. */
export function zoneOf(written: string): string {
  if (IANA_NAME.test(written)) return written;
  if (/^CE/i.test(written)) return DEFAULT_ZONE;
  if (/BST/i.test(written)) return "Europe/London";
  const [, sign, hours = "", minutes = "00"] = /([+−–-]) ?(\d\d?):?(\d\d)?$/.exec(written) ?? [];
  return sign ? `${sign === "+" ? "+" : "-"}${hours.padStart(2, "0")}:${minutes}` : "UTC";
}

type WallClock = Record<"year" | "month" | "day", number> & Partial<Record<"hour" | "minute", number>>;

/** Undefined if there is no such day, time or zone. */
export function instantOf(clock: WallClock, timeZone: string): Instant | undefined {
  try {
    const zoned = Temporal.ZonedDateTime.from({ ...clock, timeZone }, { overflow: "reject" });
    return new Date(zoned.epochMilliseconds).toISOString();
  } catch {
    return undefined;
  }
}
