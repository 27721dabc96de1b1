import { afterEach, expect, test, vi } from "vitest";
import { timeFromInstant, timeFromText } from "./typed-time";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["Europe/Madrid", "2026-10-20T21:00", "2026-10-20T19:00:00.000Z"],
  ["Europe/Madrid", "2026-11-03T21:00", "2026-11-03T20:00:00.000Z"],
  ["America/Mexico_City", "2026-11-03T21:00", "2026-11-04T03:00:00.000Z"],
  ["Asia/Kathmandu", "2027-01-01T00:00", "2026-12-31T18:15:00.000Z"],
])("in %s, %s is %s", (zone, text, instant) => {
  vi.stubEnv("TZ", zone);
  expect(timeFromText(text)).toEqual({ text, instant });
  expect(timeFromInstant(instant)).toEqual({ text, instant });
});

test("a time that summer time skips names no instant, and stays as typed", () => {
  vi.stubEnv("TZ", "Europe/Madrid");
  expect(timeFromText("2027-03-28T02:30")).toEqual({ text: "2027-03-28T02:30", instant: "nonexistent" });
});
