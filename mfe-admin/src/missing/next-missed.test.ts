import { expect, test } from "vitest";
import { nextMissed } from "./next-missed";

const on = (day) => `2027-01-${day}T20:00:00.000Z`;
const JORNADA = {
  lock: "match",
  isClosed: false,
  date: on(24),
  matches: [
    { id: "locked", kickoff: on(21), isLocked: true },
    { id: "postponed", kickoff: on(22), status: "postponed" },
    { id: "untimed" },
    { id: "saturday", kickoff: on(23) },
    { id: "friday", kickoff: on(22) },
  ],
};

test.each([
  [{ ana: ["locked", "untimed"], pau: ["friday", "saturday"] }, [on(22), ["friday"], ["pau"]]],
  [{ ana: ["locked", "untimed"], pau: ["postponed"] }, [on(24), ["untimed"], ["ana"]]],
  [{ ana: ["locked", "postponed"] }, undefined],
])("with %j missing", (byPlayer, expected) => {
  const next = nextMissed(JORNADA, { byPlayer });
  expect(next && [next.at, next.matches.map(({ id }) => id), [...next.playerIds]]).toEqual(expected);
});
