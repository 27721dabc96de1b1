import { GOAL_BOX, visit } from "../phone/page-timing";
import { serveBarePage } from "../phone/serve-bare-page";
import { withPhone } from "../phone/with-phone";
import type { Contender } from "../pool/contender";
import type { Figures } from "../report/figures";
import { repeat } from "../sampling";

/** A signed-in player opens the prediction form: with nothing on the phone, and then again. */
export async function visits({ server, season: { me } }: Contender): Promise<Figures> {
  const barePage = await serveBarePage();
  const bare = await repeat(3, () => withPhone(barePage.url, me, ({ page }) => visit(page, "/", GOAL_BOX)));
  barePage.close();

  const first = await repeat(2, () => withPhone(server.url, me, ({ page }) => visit(page, "/", GOAL_BOX)));
  return withPhone(server.url, me, async ({ page, link }) => {
    first.push(await visit(page, "/", GOAL_BOX));
    // The app installs itself a little later, and what that fetches is part of the visit.
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    const firstBytes = await link.settle();

    const later = await repeat(3, async () => {
      await page.goto("about:blank");
      return { ms: await visit(page, "/", GOAL_BOX), bytes: await link.settle() };
    });
    return {
      bareVisit: bare,
      firstVisit: first,
      firstBytes: [firstBytes / 1000],
      laterVisit: later.map(({ ms }) => ms),
      laterBytes: later.map(({ bytes }) => bytes / 1000),
    };
  });
}
