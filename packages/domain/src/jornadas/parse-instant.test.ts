import fc from "fast-check";
import { expect, test } from "vitest";
import { parseInstant } from "./parse-instant";

test.each([
  ["2026-10-20T21:00+02:00", "2026-10-20T19:00:00.000Z"],
  ["2026-11-03T21:00:00+01:00", "2026-11-03T20:00:00.000Z"],
  ["2026-10-20T19:00:00-06:00", "2026-10-21T01:00:00.000Z"],
  ["2026-11-03T21:00:00+0530", "2026-11-03T15:30:00.000Z"],
  ["2026-11-03 21:00:00+01", "2026-11-03T20:00:00.000Z"],
  ["2028-02-29 19:00:00.123456Z", "2028-02-29T19:00:00.123Z"],
])("%s is %s", (text, instant) => {
  expect(parseInstant(text)).toBe(instant);
});

test.each([
  "2026-10-20",
  "2026-10-20T21:00",
  "20/10/2026 21:00Z",
  "2026-02-29T21:00Z",
  "2026-13-01T21:00Z",
  "2026-10-20T25:00Z",
  1_792_522_800_000,
  null,
])("%j names no single instant", (value) => {
  expect(parseInstant(value)).toBeUndefined();
});

test("any instant reads back as itself, from any zone", () => {
  const anyDate = fc.date({ min: new Date("1970-01-02"), max: new Date("2200-01-01"), noInvalidDate: true });
  const property = fc.property(anyDate, fc.integer({ min: -12, max: 14 }), (date, hours) => {
    const zone = `${hours < 0 ? "-" : "+"}${String(Math.abs(hours)).padStart(2, "0")}:00`;
    const local = new Date(date.getTime() + hours * 3_600_000).toISOString().replace("Z", zone);
    expect(parseInstant(local)).toBe(date.toISOString());
  });
  fc.assert(property, { seed: 1 });
});
