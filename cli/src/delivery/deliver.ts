import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { DELIVERY_SECONDS, type OutgoingMail, type OutgoingPush } from "@quiniela/api/internal";
import type { Settings } from "../settings";

/** Does one of the `Deliveries` for the server. It is given up at its time limit, or when the server hangs up. */
export async function deliver(
  settings: Settings,
  name: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const over = new AbortController();
  const timer = setTimeout(() => over.abort(), DELIVERY_SECONDS * 1000);
  response.on("close", () => {
    clearTimeout(timer);
    over.abort();
  });
  const reply = await carryOut(settings, name, await json(request), over.signal);
  response.writeHead(200, { connection: "close" }).end(JSON.stringify(reply));
}

/** Each library is loaded at its first use, so a pool that sends nothing spends no memory on it. */
async function carryOut(
  settings: Settings,
  name: string,
  order: unknown,
  signal: AbortSignal,
): Promise<object> {
  if (name === "mail" && settings.mail) {
    const { sendMail } = await import(/* webpackChunkName: "mail" */ "./send-mail");
    return sendMail(settings.mail, order as OutgoingMail, signal);
  }
  const { makePushKeys, sendPush } = await import(/* webpackChunkName: "push" */ "./send-push");
  return name === "pushKeys" ? makePushKeys() : sendPush(settings.pushService, order as OutgoingPush, signal);
}
