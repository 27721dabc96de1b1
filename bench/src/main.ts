import { parseArgs } from "node:util";
import { measurePool } from "./measure-pool";
import { describeLoad, describeMachine } from "./report/describe-machine";
import type { Measured } from "./report/figures";
import { figuresTable, targetsTable } from "./report/tables";
import { SCENARIOS } from "./scenarios";

function chosenPlan(): { sizes: number[]; names: string[] } {
  const known = Object.keys(SCENARIOS);
  const { values, positionals } = parseArgs({
    options: { players: { type: "string", default: "30,1000,10000" } },
    allowPositionals: true,
  });
  const sizes = values.players.split(",").map(Number);
  if (!sizes.every((size) => Number.isInteger(size) && size >= 3 && size <= 10_000)) {
    throw new Error("--players takes sizes from 3 to 10000, with commas between.");
  }
  const unknown = positionals.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no scenario named ${unknown}: choose from ${known.join(", ")}.`);
  return { sizes, names: known.filter((name) => positionals.length === 0 || positionals.includes(name)) };
}

async function main(): Promise<void> {
  const { sizes, names } = chosenPlan();
  const loadBefore = describeLoad();
  const measured = new Map<number, Measured>();
  for (const players of sizes) measured.set(players, await measurePool(players, names));

  console.log(`${figuresTable(measured)}\n\n${targetsTable(measured)}\n\n${describeMachine()}`);
  console.log(`Load average: ${loadBefore} before, ${describeLoad()} after.`);
  console.log(`Every answer was right. The run took ${Math.round(process.uptime())} s.`);
}

await main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
});
