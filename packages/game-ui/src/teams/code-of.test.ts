import { expect, test } from "vitest";
import { codeOf } from "./code-of";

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
  expect(codeOf(team)).toBe(letters);
});
