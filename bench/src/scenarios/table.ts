import type { Crowd } from "../load/crowd";
import { changeResult } from "../pool/change-result";
import type { Contender } from "../pool/contender";
import { assertSameTable } from "../pool/reference-table";
import { rightTable } from "../pool/seed-pool";
import type { Figures } from "../report/figures";
import { repeat, timed } from "../sampling";

/** From sending a result until a client holds the whole table that counts it. */
export async function table(contender: Contender, crowd: Crowd): Promise<Figures> {
  const samples = await repeat(9, async () => {
    const heard = crowd.nextJornada();
    const { ms, value: rows } = await timed(() => changeResult(contender).then(() => contender.readTable()));
    await heard;
    assertSameTable(rows, rightTable(contender.season));
    return ms;
  });
  return { table: samples };
}
