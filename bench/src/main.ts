import { parseArgs } from "node:util";
import { LIMITS } from "@quiniela/domain";
import { measurePool, type Plan } from "./measure-pool";
import { describeLoad, describeMachine, watchStolenTime } from "./report/describe-machine";
import type { Measured } from "./report/figures";
import { figuresTable, targetsTable } from "./report/tables";
import { SCENARIOS } from "./scenarios";

/** The size that the targets are set for. */
const MAIN_SIZE = 1000;

/** What a default run measures at the other sizes, to stay within minutes. */
const UNDER_LOAD = ["saves", "broadcast", "table", "storms", "memory", "widgets"];

function chosenPlans(): Plan[] {
  const known = Object.keys(SCENARIOS);
  const { values, positionals } = parseArgs({
    options: {
      players: { type: "string", default: "30,1000,10000" },
      all: { type: "boolean" },
      alone: { type: "boolean" },
    },
    allowPositionals: true,
  });
  const sizes = values.players.split(",").map(Number);
  if (!sizes.every((size) => Number.isInteger(size) && size >= 3 && size <= LIMITS.members)) {
    throw new Error(`--players takes sizes from 3 to ${LIMITS.members}, with commas between.`);
  }
  const unknown = positionals.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no scenario named ${unknown}: choose from ${known.join(", ")}.`);

  return sizes.map((players) => {
    const byDefault = values.all || players === MAIN_SIZE ? known : UNDER_LOAD;
    const names = positionals.length > 0 ? positionals : byDefault;
    return {
      players,
      names,
      hasBaseline: !values.alone && (values.all || players <= MAIN_SIZE),
      hasVariants: !values.alone && (values.all || players === MAIN_SIZE),
    };
  });
}

async function main(): Promise<void> {
  const plans = chosenPlans();
  const loadBefore = describeLoad();
  const stolenTime = watchStolenTime();
  const measured = new Map<number, Measured>();
  try {
    for (const plan of plans) measured.set(plan.players, await measurePool(plan));
  } finally {
    console.log(`${figuresTable(measured)}\n\n${targetsTable(measured)}\n\n${describeMachine()}`);
    console.log(
      `Load average: ${loadBefore} before, ${describeLoad()} after. Stolen by the host: ${stolenTime()}.`,
    );
  }
  console.log(`Every answer was right. The run took ${Math.round(process.uptime())} s.`);
}

await main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
});
