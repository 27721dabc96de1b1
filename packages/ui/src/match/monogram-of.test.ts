import { expect, test } from "vitest";
import { monogramOf } from "./monogram-of";

test.each([
  ["FC Barcelona", "BAR"],
  ["1. FC Union Berlin", "UNI"],
  ["Club Atlético de Madrid", "ATL"],
  ["Real Madrid CF", "MAD"],
  ["Bodø/Glimt", "BOD"],
  ["Bayer 04 Leverkusen", "LEV"],
  ["PSV", "PSV"],
  ["AZ", "AZ"],
  ["FC 04", "04"],
])("%s is %s", (team, letters) => {
  expect(monogramOf(team).letters).toBe(letters);
});

test("a team keeps its colour however it is capitalised or accented", () => {
  expect(monogramOf("ATLETICO").hue).toBe(monogramOf("Atlético").hue);
  expect(monogramOf("Inter").hue).not.toBe(monogramOf("Atlético").hue);
});
