import { ownRow } from "../phone/own-row";
import { click, GOAL_BOX, longestTask, painted, visit } from "../phone/page-timing";
import { type Phone, withPhone } from "../phone/with-phone";
import type { Contender } from "../pool/contender";
import { rightTable } from "../pool/seed-pool";
import type { Figures } from "../report/figures";
import { repeat } from "../sampling";

/** The last part of the table's page to be drawn: it needs the whole season scored on the phone. */
const RECAP = 'h2 a[href*="/resumen/"]';

/** From the form, a player who has seen neither before opens the table and scrolls it, or opens the charts. */
export async function views({ server, season }: Contender): Promise<Figures> {
  const showsOwnRow = ownRow(season);
  const leaderPoints = String(rightTable(season)[0]?.score);

  const fromForm = <T>(work: (phone: Phone) => Promise<T>) =>
    withPhone(server.url, season.me, async (phone) => {
      await visit(phone.page, "/", GOAL_BOX);
      await phone.link.settle();
      return work(phone);
    });

  async function openTable(phone: Phone) {
    const { page, link } = phone;
    const times = { table: 0, whole: 0 };
    const opening = await longestTask(page, async () => {
      const tappedAt = await click(page, 'nav a[href="/clasificacion"]');
      times.table = (await showsOwnRow(page)) - tappedAt;
      times.whole = (await painted(page, RECAP)) - tappedAt;
      await link.settle();
    });
    // By now the rows are the phone's own work.
    await showsOwnRow(page);
    return { ...times, opening, scrolling: await longestTask(page, () => scrollDown(phone)) };
  }

  async function openCharts({ page }: Phone): Promise<number> {
    const tappedAt = await click(page, 'nav a[href="/grafico"]');
    return (await painted(page, "svg text", leaderPoints)) - tappedAt;
  }

  const tables = await repeat(3, () => fromForm(openTable));
  return {
    openTable: tables.map(({ table }) => table),
    wholeTablePage: tables.map(({ whole }) => whole),
    openingTask: tables.map(({ opening }) => opening),
    scrolling: tables.map(({ scrolling }) => scrolling),
    charts: await repeat(3, () => fromForm(openCharts)),
  };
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
