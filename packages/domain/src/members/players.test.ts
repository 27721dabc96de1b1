import { foldName } from "@quiniela/scoring-engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createNameFinder } from "./name-finder";
import { numberNamesakes } from "./namesakes";
import { playersOf } from "./players";

const member = ([firstName, lastName, nickname], id) => ({
  id: String(id),
  firstName,
  lastName,
  nickname,
  isViewer: false,
});
const namesOf = (...people) => playersOf(people.map(member)).map(({ name }) => name);

test("a surname's initial is added only to tell namesakes apart", () => {
  expect(namesOf(["Jordi", "Puig"], ["Ana", "Puig"], ["Jordi", "Serra"])).toEqual([
    "Jordi P.",
    "Ana",
    "Jordi S.",
  ]);
});

test("as much more of it is added as it takes", () => {
  expect(namesOf(["Pau", "Serra"], ["Pau", "Segura"], ["Pau", "Vila"])).toEqual([
    "Pau Ser.",
    "Pau Seg.",
    "Pau V.",
  ]);
  expect(namesOf(["Pau", "Puig"], ["Pau", "Puig Roca"])).toEqual(["Pau Puig", "Pau Puig R."]);
  expect(namesOf(["Pau", "Puig"], ["Pau", "Puig (2)"])).toEqual(["Pau Puig", "Pau Puig (2)"]);
});

test("case and accents tell nobody apart", () => {
  expect(namesOf(["Núria", "Álvarez"], ["nuria", "Abad"])).toEqual(["Núria Ál.", "nuria Ab."]);
});

test("a viewer is no player, and no namesake", () => {
  const viewer = { ...member(["Jordi", "Serra"], 1), isViewer: true };
  expect(playersOf([member(["Jordi", "Puig"], 0), viewer])).toEqual([
    { id: "0", name: "Jordi", fullName: "Jordi Puig" },
  ]);
});

test("players with different full names have different names, in whatever order they come", () => {
  const word = fc.string({ unit: fc.constantFrom("a", "À", "b", "🏆"), minLength: 1, maxLength: 4 });
  const surname = fc.array(word, { minLength: 1, maxLength: 2 }).map((words) => words.join(" "));
  const anyPeople = fc.uniqueArray(fc.tuple(fc.constantFrom("Pau", "pau", "Ana"), surname), {
    selector: (names) => foldName(names.join(" ")),
  });
  const property = fc.property(anyPeople, (people) => {
    const names = namesOf(...people);
    expect(new Set(names.map(foldName)).size).toBe(people.length);
    expect(namesOf(...people.toReversed())).toEqual(names.toReversed());
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a nickname stands for the name, and is followed by it where it would pass for another player", () => {
  expect(namesOf(["Jordi", "Puig", "Jordi"], ["Jordi", "Serra"], ["Ana", "Vila", "Ana"])).toEqual([
    "Jordi",
    "Jordi S.",
    "Ana",
  ]);
  expect(namesOf(["Pau", "Roca", "a\u200bna"], ["Ana", "Vila"])).toEqual(["a\u200bna (Pau)", "Ana"]);
  expect(namesOf(["Pau", "Roca", "jordi s"], ["Jordi", "Puig"], ["Jordi", "Serra"])[0]).toBe("jordi s (Pau)");
});

test("no two players read alike, whatever they call themselves", () => {
  expect(namesOf(["Pau", "Puig"], ["Pau", "Puig"], ["Pau", "Puig (2)"])).toEqual([
    "Pau Puig",
    "Pau Puig (3)",
    "Pau Puig (2)",
  ]);
  const name = fc.constantFrom("Pau", "pau", "Ana", "Pau P.", "Pau (2)", "Pau (Ana)", "Pau Puig (2)");
  const person = fc.tuple(name, fc.constantFrom("", "Puig", "Pons"), fc.option(name, { nil: undefined }));
  const property = fc.property(fc.array(person), (people) => {
    expect(new Set(namesOf(...people).map(foldName)).size).toBe(people.length);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("nor by an invisible character, a full stop or a letter of another alphabet", () => {
  expect(namesOf(["Ana", "Vila"], ["A\u200bna", "Roca"], ["\u0410na.", "Mas"])).toEqual([
    "Ana V.",
    "A\u200bna R.",
    "\u0410na. M.",
  ]);
});

test("equal full names are numbered alike in every list, and a file's name still means either", () => {
  const members = [
    ["Pau", "Puig"],
    ["Pau", "Puig", "Mister"],
    ["Pau", "Puig"],
  ].map(member);
  members[0].isViewer = true;
  const players = playersOf(members);
  expect(players).toMatchObject([
    { name: "Mister", fullName: "Pau Puig" },
    { name: "Pau Puig (2)", fullName: "Pau Puig (2)" },
  ]);
  expect(numberNamesakes(members).map(({ lastName }) => lastName)).toEqual(["Puig (3)", "Puig", "Puig (2)"]);
  const find = createNameFinder(players);
  expect([find("Pau Puig"), find("Pau"), find("pau puig (2)")]).toEqual([players, players, [players[1]]]);
});
