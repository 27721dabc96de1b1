import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { classic } from "@quiniela/scoring-engine";
import { ruleSource, startRig } from "@quiniela/test-rig";
import { expect, onTestFinished, test } from "vitest";
import { quiniela, scratchFolder } from "./scratch";

async function add(source, data, name = "rule.js") {
  const file = join(scratchFolder(), name);
  writeFileSync(file, source);
  const command = quiniela(["rules", "add", file, "--data", data]);
  return { code: await command.ended, output: command.output().trimEnd() };
}

const holding = (holds) => ruleSource("mine", holds);
const meriting = (merits) => ruleSource("mine", { merits });
const SOUND = holding("({ result }) => result.teamA > 2");

test.each([
  ["a syntax error", "export default {", /is malformed: .*\(1:\d+\)/],
  [
    "another encoding",
    Buffer.from(`// Portería\n${SOUND}`, "latin1"),
    /is malformed: it is not saved as UTF-8/,
  ],
  ["an empty file", "", /is malformed: it needs `export default/],
  ["too long a file", SOUND.padEnd(64 * 1024 + 1), /is malformed: it is over 64 KiB/],
  ["a path as its id", ruleSource("../up", "() => true"), /is malformed: `id`/],
  ["a fractional version", SOUND.replace("version: 1", "version: 1.5"), /is malformed: `version`/],
  ["a missing label", SOUND.replace('"es"', '"fr"'), /is malformed: `labels.es`/],
  ["points for an answer", holding("() => 3"), /is malformed: `holds` must return true or false, not 3/],
  [
    "a fraction of times",
    holding("() => true, times: () => 0.5"),
    /is malformed: `times` must return .* not 0.5/,
  ],
  ["a number for its times", holding("() => true, times: 2"), /is malformed: `times` must be a function/],
  [
    "a claim to judge outcomes while it counts goals",
    holding("({ prediction }) => prediction.teamA === 1, judgesOutcomes: true"),
    /is malformed: it has `judgesOutcomes`, but .* prediction 1-1/,
  ],
  [
    "a merit too few",
    meriting("(tally) => tally.slice(1).map(() => 1)"),
    /is malformed: `merits` must return/,
  ],
  [
    "merits by place",
    meriting("(tally) => tally.map((_, seat) => seat)"),
    /is malformed: .* the players' order/,
  ],
  [
    "a change to its tally",
    meriting("(tally) => tally.map((totals) => totals.score++)"),
    /throws: TypeError/,
  ],
  [
    "merits that the server cannot work out",
    meriting("(tally) => tally.map(() => Number(Boolean(Intl)))"),
    /disagrees .*: the server threw ReferenceError.* the tally/,
  ],
  ["an import", `import "node:fs"; ${SOUND}`, /throws: a rule file can import only types/],
  [
    "an error on one score",
    holding("({ result }) => result.teamB < 57 || null.x"),
    /throws: TypeError.* result 1-57/,
  ],
  ["a change to its input", holding("({ pool }) => pool.pop().count > 1"), /throws: TypeError/],
  [
    "an endless loop",
    holding("({ result }) => { while (result.teamA === 7); return true; }"),
    /never returns/,
  ],
  ["chance", holding("() => Math.random() < 2"), /different answers on two runs: it uses Math.random/],
  ["the clock", holding("() => new Date().getDay() === 0"), /different answers on two runs: it uses Date/],
  ["a memory", `let calls = 0; ${holding("() => calls++ % 2 === 0")}`, /different answers on two runs: for/],
  [
    "a pattern that the server reads otherwise",
    holding('() => /\\p{L}/u.test("a")'),
    /disagrees between V8 and the server: for/,
  ],
  [
    "something that the server lacks",
    holding("() => Boolean(Intl)"),
    /disagrees .*: the server threw ReferenceError/,
  ],
  ["a built-in id", ruleSource("exact", "() => true"), /"exact" is built in/],
])("a file with %s is refused in one line that says so", async (_, source, reason) => {
  const data = join(scratchFolder(), "data");
  const { code, output } = await add(source, data);
  expect(output.split("\n")).toEqual([expect.stringMatching(reason)]);
  expect([code, existsSync(data)]).toEqual([1, false]);
});

test("with no server running, a rule can be added, added again, and succeeded but never replaced", async () => {
  const data = join(scratchFolder(), "data");
  const changed = SOUND.replace("> 2", "> 3");
  expect(await add(`${SOUND}\n`, data)).toEqual({
    code: 0,
    output: expect.stringMatching(/^Installed mine@1/),
  });
  expect(await add(`\ufeff${SOUND}\r\n`, data)).toEqual({
    code: 0,
    output: expect.stringMatching(/already installed/),
  });
  expect(await add(changed, data)).toEqual({
    code: 1,
    output: expect.stringMatching(/cannot replace .* higher version/),
  });
  expect((await add(changed.replace("version: 1", "version: 2"), data)).code).toBe(0);
  expect(readdirSync(join(data, "pb_data/rules"))).toEqual(["mine@1.js", "mine@2.js"]);
  expect(readFileSync(join(data, "pb_data/rules/mine@1.js"), "utf8")).toContain("> 2");
});

test("the manual's tutorial pays what it says", async () => {
  const manual = readFileSync(new URL("../../docs/scoring.md", import.meta.url), "utf8");
  const [, source] = /```ts\n(.*?)```/s.exec(manual);
  const promised = [...manual.matchAll(/^\| (\d-\d) +\| +(\d+) \|/gm)].map(([, pick, points]) => [
    pick,
    Number(points),
  ]);
  expect(promised).toHaveLength(4);

  const rig = await startRig();
  onTestFinished(() => rig.stop());
  const jornada = await rig.createJornada();
  for (const [pick] of promised) await rig.predict(await rig.register({ firstName: pick }), jornada, [pick]);
  await rig.enterResults(jornada, ["2-0"]);

  expect((await add(source, rig.dataFolder, "clean-sheet.ts")).code).toBe(0);
  const points = Object.fromEntries(classic.types.map((type) => [type, 3]));
  const ruleset = { ...classic, bonuses: [{ rule: "clean-sheet", version: 1, points }] };
  await rig.admin.collection("seasons").update(jornada.seasonId, { ruleset });
  const { rows } = await rig.admin.send("/api/quiniela/standings", {});
  expect(rows.map(({ name, score }) => [name, score])).toEqual([...promised, ["Admin", 0]]);
});
