import { saveScores } from "@quiniela/seed";
import { ownRow } from "../phone/own-row";
import { click, longestTask, painted, TABLE_ROW, visit } from "../phone/page-timing";
import { type Phone, withPhone } from "../phone/with-phone";
import type { Contender } from "../pool/contender";
import { rightTable } from "../pool/seed-pool";
import type { Figures } from "../report/figures";
import { repeat } from "../sampling";

const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Readonly<Record<string, string>> = { one: "st", two: "nd", few: "rd", other: "th" };
const GRID_ROW = "main table tbody tr";

/** The last match of the season is being played, and goals reach a phone, on each screen that they move. */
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

  const jornada = `/jornadas/${latest.id}`;
  function myPlace(): string {
    const rank = rightTable(season).find(({ id }) => id === me.id)?.rank ?? 0;
    return `${rank}${SUFFIXES[ordinals.select(rank)]}`;
  }

  /** From another page, so that starting the app is left out: the matches, everyone, and the match in play. */
  async function lookAround({ page, link }: Phone): Promise<number> {
    await visit(page, "/jornadas/none", "main a");
    await link.settle();
    return longestTask(page, async () => {
      await page.evaluate((path) => void setTimeout(() => history.pushState(null, "", path)), jornada);
      await painted(page, "main dd", myPlace());
      await click(page, 'main a[href$="/todos"]');
      await painted(page, `${GRID_ROW}:nth-child(3)`);
      await click(page, `main a[href$="/${matchId}"]`);
      await painted(page, "main p", `now ${myPlace()}`);
      await link.settle();
    });
  }

  const figures = {
    goalInTable: await watch("/clasificacion", TABLE_ROW, ({ page }) => ownRow(season)(page)),
    goalInJornada: await watch(jornada, "main dd", ({ page }) => painted(page, "main dd", myPlace())),
    goalInGrid: await watch(`${jornada}/todos`, GRID_ROW, ({ page }) => painted(page, "main dd", myPlace())),
    goalInMatch: await watch(`${jornada}/partido/${matchId}`, "main li", ({ page }) =>
      painted(page, "main p", `now ${myPlace()}`),
    ),
    openMatchNight: await repeat(3, () => withPhone(server.url, me, lookAround)),
  };
  results.set(matchId, result);
  await saveScores(admin, latest.id, "results", { [matchId]: result });
  return figures;
}
