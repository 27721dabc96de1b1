import assert from "node:assert/strict";
import type { Jornada } from "@quiniela/domain";
import type { Crowd } from "../load/crowd";
import { changeResult } from "../pool/change-result";
import type { Contender } from "../pool/contender";
import type { Figures } from "../report/figures";
import { repeat, timed } from "../sampling";

/** From sending a result until the last player has it. */
export async function broadcast(contender: Contender, crowd: Crowd): Promise<Figures> {
  const samples = await repeat(9, async () => {
    const [heard, result] = await Promise.all([timed(() => crowd.nextJornada()), changeResult(contender)]);
    for (const message of new Set(heard.value)) {
      const { record } = JSON.parse(message) as { record: Jornada };
      assert.deepEqual(record.matches.at(-1)?.result, result, "A player heard another result.");
    }
    return heard.ms;
  });
  return { broadcast: samples };
}
