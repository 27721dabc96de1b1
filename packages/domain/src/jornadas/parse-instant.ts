import type { Instant } from "./jornada";

const INSTANT = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d)?(\.\d+)?(?:Z|([+-]\d\d)(?::?(\d\d))?)$/;

/**
 * Reads an ISO 8601 time, or PocketBase's spelling with a space for the `T`.
 * A text with no time or no zone names no single instant, so it is not read.
 */
export function parseInstant(value: unknown): Instant | undefined {
  const parts = typeof value === "string" ? INSTANT.exec(value) : null;
  if (!parts) return undefined;
  const [, day = "", time, seconds = ":00", fraction = ".", hours = "+00", minutes = "00"] = parts;
  const instant = Date.parse(
    `${day}T${time}${seconds}${fraction.padEnd(4, "0").slice(0, 4)}${hours}:${minutes}`,
  );
  // `Date` rolls 31 April over into May.
  if (Number.isNaN(instant) || !new Date(`${day}T00:00:00Z`).toISOString().startsWith(day)) return undefined;
  return new Date(instant).toISOString();
}
