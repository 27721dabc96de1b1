import { lockedAt } from "@quiniela/domain";
import { expect, test } from "vitest";
import { toPredict } from "../predict/to-predict";
import { currentJornada } from "./current-jornada";

const NOW = Date.parse("2027-01-19T20:00:00Z");
const SCORE = { teamA: 1, teamB: 0 };
const at = (hours) => new Date(NOW + hours * 3_600_000).toISOString();

/** Each match is its kick-off in hours from now, or that and its other fields. */
function jornada(id, kickOffs, lock = "jornada") {
  const matches = kickOffs.map((entry, index) => {
    const [hours, fields] = [entry].flat();
    return { id: `${id}${index}`, kickoff: at(hours), ...fields };
  });
  return lockedAt({ id, lock, date: matches[0].kickoff, isClosed: false, matches }, NOW);
}

const played = (hours) => [hours, { result: SCORE }];
const live = (hours) => [hours, { live: SCORE }];

test.each([
  ["a match in play beats empty boxes", [jornada("a", [live(-1)]), jornada("b", [2])], [], "a"],
  ["so does one that has kicked off with no live score", [jornada("a", [-1]), jornada("b", [100])], [], "a"],
  ["and one that has only just ended", [jornada("a", [played(-2)]), jornada("b", [100])], [], "a"],
  ["the next morning, the empty boxes", [jornada("a", [played(-12), 8]), jornada("b", [100])], [], "b"],
  ["a live score that nobody ended", [jornada("a", [live(-12)]), jornada("b", [100])], [], "b"],
  [
    "with nothing to predict, the next kick-off",
    [jornada("a", [played(-12), 8]), jornada("b", [100])],
    ["b0"],
    "a",
  ],
  ["boxes weeks away, if they lock next", [jornada("a", [played(-12)]), jornada("b", [900])], [], "b"],
  ["but not ahead of a nearer jornada", [jornada("a", [48]), jornada("b", [216])], ["a0"], "a"],
  ["results long overdue wait", [jornada("a", [-100]), jornada("b", [48])], ["b0"], "b"],
  [
    "a match put off for weeks leads no longer",
    [jornada("a", [played(-200), 600], "match"), jornada("b", [48], "match")],
    [],
    "b",
  ],
  ["one brought forward does", [jornada("a", [48], "match"), jornada("z", [20, 700], "match")], [], "z"],
  [
    "a postponed match with no date presses nobody",
    [
      jornada("a", [played(-200), [-190, { status: "postponed" }]], "match"),
      jornada("b", [played(-30)], "match"),
    ],
    [],
    "b",
  ],
  ["an empty season has none", [], [], undefined],
])("%s", (_, jornadas, picked, expected) => {
  const picks = Object.fromEntries(picked.map((id) => [id, SCORE]));
  expect(currentJornada(jornadas, toPredict(jornadas, picks), NOW)?.id).toBe(expected);
});
