import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runCommand } from "@quiniela/test-rig";
import { afterAll, expect, test } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "quiniela-fixtures-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function fixtures(name, content, ...flags) {
  if (content !== undefined) writeFileSync(join(folder, name), content);
  const command = runCommand(["fixtures", join(folder, name), ...flags]);
  return { code: await command.ended, output: command.output() };
}

const json = async (...args) => JSON.parse((await fixtures(...args, "--json")).output);

const CUP =
  "» Final\nSat May/30 2026\n21.00 Vallès v Norte 2-1\n» Semifinals\nN.N. v N.N.\n» Round of 32\nSüd v Azul 2-1 aet (1-1)";

test("it prints jornadas as JSON, with a warning for the assumed zone and each doubtful score", async () => {
  const kickoff = "2026-05-30T19:00:00.000Z";
  expect(await json("cup.txt", CUP)).toEqual({
    jornadas: [
      {
        name: "Final",
        type: "Final",
        date: kickoff,
        matches: [{ teamA: "Vallès", teamB: "Norte", kickoff, result: { teamA: 2, teamB: 1 } }],
      },
      {
        name: "Round of 32",
        type: null,
        date: null,
        matches: [{ teamA: "Süd", teamB: "Azul", result: { teamA: 1, teamB: 1 } }],
      },
    ],
    warnings: [expect.stringContaining("Europe/Madrid"), expect.stringContaining("Vallès - Norte 2-1")],
  });
});

test.each([
  ["cup-UTC.txt", [], "2026-05-30T21:00:00.000Z"],
  ["cup-UTC.txt", ["--zone", "Europe/London"], "2026-05-30T20:00:00.000Z"],
])("%s with %j is read in that zone, at 120 minutes", async (name, flags, date) => {
  const { jornadas, warnings } = await json(name, CUP, "--minutes", "120", ...flags);
  expect([jornadas[0].date, jornadas[1].matches[0].result, warnings]).toEqual([
    date,
    { teamA: 2, teamB: 1 },
    [],
  ]);
});

test("it lists the matches of a file in Windows-1252, and names the line that it could not read", async () => {
  const { code, output } = await fixtures(
    "excel.txt",
    Buffer.from("\x8aibenik \x96 Bar\xe7a 1-2\nsee you", "latin1"),
  );
  expect(code).toBe(0);
  expect(output).toContain("Šibenik - Barça  1-2");
  expect(output).toContain('Line 2: "see you"');
});

test.each([
  ["missing.txt", undefined, [], "ENOENT"],
  ["large.txt", "x".repeat(21_000_000), [], "limit of 20 MB"],
  ["cup.txt", CUP, ["--zone", "Mars/Base"], "not a time zone"],
])("%s fails with one line that says why", async (name, content, flags, why) => {
  const { code, output } = await fixtures(name, content, ...flags);
  expect([code, output.trim().split("\n")]).toEqual([1, [expect.stringContaining(why)]]);
});
