import { ownRow } from "../phone/own-row";
import { click, GOAL_BOX, longestTask, painted, visit } from "../phone/page-timing";
import { type Phone, withPhone } from "../phone/with-phone";
import type { Contender } from "../pool/contender";
import { rightTable } from "../pool/reference-table";
import type { Figures } from "../report/figures";
import { repeat } from "../sampling";

/** From the form, a player who has seen neither before opens the table and scrolls it, or opens the charts. */
export async function views({ server, season }: Contender): Promise<Figures> {
  const showsOwnRow = ownRow(season);
  const leaderPoints = String(rightTable(season)[0]?.score);

  const fromForm = <T>(path: string, work: (phone: Phone, tappedAt: number) => Promise<T>) =>
    withPhone(server.url, season.me, async (phone) => {
      await visit(phone.page, "/", GOAL_BOX);
      await phone.link.settle();
      return work(phone, await click(phone.page, `nav a[href="${path}"]`));
    });

  const tables = await repeat(3, () =>
    fromForm("/clasificacion", async (phone, tappedAt) => {
      const ms = (await showsOwnRow(phone.page)) - tappedAt;
      await phone.link.settle();
      return { ms, scrolling: await longestTask(phone.page, () => scrollDown(phone)) };
    }),
  );
  const charts = await repeat(3, () =>
    fromForm(
      "/grafico",
      async ({ page }, tappedAt) => (await painted(page, "svg text", leaderPoints)) - tappedAt,
    ),
  );
  return { openTable: tables.map(({ ms }) => ms), scrolling: tables.map((table) => table.scrolling), charts };
}

/** Far enough to pass the table's end and reach the results below it. */
async function scrollDown({ page }: Phone): Promise<void> {
  await page.mouse.move(195, 400);
  for (let flick = 0; flick < 12; flick++) {
    await page.mouse.wheel(0, 300);
    await page.waitForTimeout(50);
  }
  if ((await page.evaluate(() => scrollY)) === 0) throw new Error("The table did not scroll.");
}
