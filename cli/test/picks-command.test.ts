import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runCommand } from "@quiniela/test-rig";
import { afterAll, expect, test } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "quiniela-picks-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function picks(content) {
  writeFileSync(join(folder, "picks.csv"), content);
  const command = runCommand(["picks", join(folder, "picks.csv"), "--json"]);
  return { code: await command.ended, output: command.output() };
}

test.each([
  ["2-1", "0-1", { teamA: 0, teamB: 1 }],
  ["L", "E", { outcome: "X" }],
])("it prints the later of %s and %s as JSON, with a warning", async (first, second, pick) => {
  const { output } = await picks(`Name,Alba vs Brisa\nNora,${first}\nNora,${second}`);
  expect(JSON.parse(output)).toEqual({
    picks: [{ player: "Nora", teamA: "Alba", teamB: "Brisa", pick }],
    warnings: ['Line 3: "Nora" answered again, and the later answer was kept.'],
  });
});

test("a refusal names the headers and what they lack", async () => {
  const { code, output } = await picks("Home,Away,Result\nAlba,Brisa,2-1");
  expect(code).toBe(1);
  expect(output).toContain('The headers are "Home", "Away", "Result". No column gives the player.');
});
