import { saveScores } from "@quiniela/seed";
import { ownRow } from "../phone/own-row";
import { longestTask, painted, TABLE_ROW, visit } from "../phone/page-timing";
import { type Phone, withPhone } from "../phone/with-phone";
import type { Contender } from "../pool/contender";
import { rightTable } from "../pool/reference-table";
import type { Figures } from "../report/figures";
import { repeat } from "../sampling";

const GRID = "main table td";

/** The last match of the season is being played, and goals reach a phone that shows the table or the grid. */
export async function goal({ server, season }: Contender): Promise<Figures> {
  const { admin, me, latest, results } = season;
  const matchId = latest.matches.at(-1)?.id ?? "";
  const result = results.get(matchId) ?? { teamA: 0, teamB: 0 };
  await saveScores(admin, latest.id, "results", { [matchId]: null });

  async function score(goals: number): Promise<void> {
    const live = { teamA: Math.floor(goals / 2), teamB: Math.ceil(goals / 2) };
    results.set(matchId, live);
    await saveScores(admin, latest.id, "live", { [matchId]: live });
  }

  async function watch(path: string, selector: string, check: (phone: Phone) => Promise<unknown>) {
    await score(0);
    return withPhone(server.url, me, async (phone) => {
      await visit(phone.page, path, selector);
      await phone.link.settle();
      return repeat(5, (round) =>
        longestTask(phone.page, async () => {
          await score(round + 1);
          await phone.link.settle();
          await check(phone);
        }),
      );
    });
  }

  const figures = {
    goalInTable: await watch("/clasificacion", TABLE_ROW, ({ page }) => ownRow(season)(page)),
    goalInGrid: await watch("/jornadas", GRID, ({ page }) =>
      painted(page, "main p", `now ${rightTable(season).find(({ id }) => id === me.id)?.rank}`),
    ),
  };
  results.set(matchId, result);
  await saveScores(admin, latest.id, "results", { [matchId]: result });
  return figures;
}
