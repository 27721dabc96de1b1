import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import type { Contender } from "../pool/contender";
import { whenLetIn } from "./when-let-in";

export interface Stream {
  /** Resolves to the data of the next message on a topic, as text. */
  next(topic: string): Promise<string>;
  close(): void;
}

/** A realtime connection of its own, subscribed as the SDK would subscribe it. */
export async function openStream(
  { server, http }: Contender,
  subscriptions: readonly string[],
  token = "",
): Promise<Stream> {
  const request = get(`${server.url}/api/realtime`, { agent: false, headers: { authorization: token } });
  const [response] = (await once(request, "response")) as [IncomingMessage];
  const waiting = new Map<string, (data: string) => void>();
  const next = (topic: string) => new Promise<string>((resolve) => waiting.set(topic, resolve));

  let unfinished = "";
  response.setEncoding("utf8").on("data", (text: string) => {
    const messages = (unfinished + text).split("\n\n");
    unfinished = messages.pop() ?? "";
    for (const message of messages) {
      const [, topic = "", data = ""] = /^event:(.*)\ndata:(.*)/m.exec(message) ?? [];
      waiting.get(topic)?.(data);
      waiting.delete(topic);
    }
  });

  const { clientId } = JSON.parse(await next("PB_CONNECT")) as { clientId: string };
  await whenLetIn(() => http("POST /api/realtime", { token, body: { clientId, subscriptions } }));
  return { next, close: () => response.destroy() };
}
