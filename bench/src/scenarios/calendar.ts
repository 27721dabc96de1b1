import assert from "node:assert/strict";
import type { SyncReply } from "@quiniela/api";
import { changeResult } from "../pool/change-result";
import type { Product } from "../pool/product";
import type { Figures } from "../report/figures";
import { repeat, timed } from "../sampling";

/** A member's calendar program asks for the deadlines, beside a static file that the door holds in memory. */
export async function calendar(product: Product): Promise<Figures> {
  const { http } = product;
  const { me } = product.season;
  const { jornadas } = (await http("POST /api/quiniela/sync", me)).json<SyncReply>();
  const { calendarUrl } = (await http("POST /api/quiniela/calendar", me)).json<{ calendarUrl: string }>();

  async function read(): Promise<number> {
    const { ms, value } = await timed(() => http(`GET ${new URL(calendarUrl).pathname}`));
    assert.equal(value.text().match(/^BEGIN:VEVENT/gm)?.length, jornadas.length, "It lacks a deadline.");
    return ms;
  }

  return {
    changedCalendar: await repeat(3, () => changeResult(product).then(read)),
    calendar: await repeat(50, read),
    cachedFile: await repeat(50, async () => (await timed(() => http("GET /widget.js"))).ms),
  };
}
