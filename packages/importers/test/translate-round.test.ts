import { expect, test } from "vitest";
import { translateRound } from "../src/rounds/translate-round";

test.each([
  ["Jornada 12", "Jornada 12", "Matchday 12"],
  ["Jornada 1 (2)", "Jornada 1 (2)", "Matchday 1 (2)"],
  ["Vuitens de final (tornada)", "Octavos de final (vuelta)", "Round of 16 (second leg)"],
  ["Tercer lloc", "Tercer puesto", "Third place"],
])("%s, %s and %s are one name", (ca, es, en) => {
  for (const name of [ca, es, en]) expect(translateRound(name)).toEqual({ ca, es, en });
});

test.each(["Apertura, Matchday 1", "Second qualifying round", "Derby week"])(
  "%s stays as its source has it",
  (name) => {
    expect(translateRound(name)).toBeUndefined();
  },
);
