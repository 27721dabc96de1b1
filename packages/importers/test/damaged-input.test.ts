import fc from "fast-check";
import { expect, test } from "vitest";
import { ImportError, parseImportRequest, planImport } from "../src";
import { cut, damageBytes } from "./damage";
import { CALENDAR, FORMATS, NOW, read } from "./samples";

/** Swaps values and keeps the JSON valid, so that the damage gets past the parser. */
function damageValues(source, swaps) {
  let visited = 0;
  const swap = (key, value) => {
    visited++;
    return key ? (swaps.find(({ at }) => at === visited) ?? { value }).value : value;
  };
  return JSON.stringify(JSON.parse(source, swap));
}

async function expectReadingOrNamedError(source) {
  const reading = await read(source).catch((error) => error);
  if (reading instanceof ImportError) return;
  expect(reading).not.toBeInstanceOf(Error);
  // What a reader lets through, the server must accept.
  const { jornadas } = parseImportRequest(
    JSON.parse(JSON.stringify({ ...reading, seasonId: "", revisions: {} })),
  );
  const plan = planImport(jornadas, {
    jornadas: [],
    types: ["Final"],
    aliases: [],
    resultSources: {},
    now: NOW,
  });
  expect(plan.jornadas).toHaveLength(reading.jornadas.length);
}

test.each(Object.entries({ ...FORMATS, CALENDAR }))(
  "%s with damaged bytes gives a reading or a named error",
  (_name, source) =>
    fc.assert(
      fc.asyncProperty(fc.array(cut, { minLength: 1, maxLength: 6 }), (cuts) =>
        expectReadingOrNamedError(damageBytes(source, cuts)),
      ),
      { seed: 1, numRuns: 100 },
    ),
);

test.each(["football.json", "football-data.org"])(
  "%s with wrong values gives a reading or a named error",
  (name) =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.record({ at: fc.nat(90), value: fc.jsonValue({ maxDepth: 2 }) }), { minLength: 1 }),
        (swaps) => expectReadingOrNamedError(damageValues(FORMATS[name], swaps)),
      ),
      { seed: 1, numRuns: 100 },
    ),
);
