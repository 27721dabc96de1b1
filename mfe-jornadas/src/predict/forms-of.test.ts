import { expect, test } from "vitest";
import { formsOf } from "./forms-of";

const day = (number) => `2027-01-${String(number).padStart(2, "0")}T20:00:00.000Z`;
const jornada = (number, teamA, teamB, fields) => ({
  date: day(number),
  matches: [{ teamA: "Reus", teamB: "Olot", result: { teamA, teamB }, ...fields }],
});

test("a team's form is its last five results, in the order in which they were played", () => {
  const forms = formsOf([
    jornada(1, 0, 1, { kickoff: day(20) }),
    ...[2, 3, 4, 5].map((number) => jornada(number, 2, 0)),
    jornada(6, 1, 1),
    jornada(7, 0, 9, { status: "void" }),
    jornada(8, 0, 0, { result: undefined, live: { teamA: 1, teamB: 0 } }),
  ]);
  expect(forms.get("Reus")).toEqual(["won", "won", "won", "drew", "lost"]);
  expect(forms.get("Olot")).toEqual(["lost", "lost", "lost", "drew", "won"]);
});
