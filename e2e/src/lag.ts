import { setTimeout as pause } from "node:timers/promises";
import type { BrowserContext } from "@playwright/test";

const LAG_MS = 400;

type Lag = (context: BrowserContext) => Promise<unknown>;

/** Each holds back one way in which a page learns things, as a busy machine now and then does. */
const LAGS: Readonly<Record<string, Lag>> = {
  requests: inFetch("return options?.keepalive ? send() : pause().then(send);"),
  writes: inFetch("return isWrite ? send().finally(pause) : send();"),
  reads: inFetch("return isWrite || isStream ? send() : send().finally(pause);"),
  events: inFetch(`const response = await send();
    if (!isStream || !response.ok || options.method) return response;
    const transform = (chunk, stream) => pause().then(() => stream.enqueue(chunk));
    return new Response(response.body.pipeThrough(new TransformStream({ transform })), response);`),
  files: (context) => context.route(/\.(js|css)$/, (route) => pause(LAG_MS / 2).then(() => route.fallback())),
};

/** With `QUINIELA_TEST_LAG`, a test that passes only when things arrive in their usual order fails every time. */
export async function lagIfAsked(context: BrowserContext): Promise<void> {
  const name = process.env.QUINIELA_TEST_LAG;
  if (!name) return;
  const lag = LAGS[name];
  if (!lag) throw new Error(`There is no lag named ${name}: choose from ${Object.keys(LAGS).join(", ")}.`);
  await lag(context);
}

function inFetch(body: string): Lag {
  return (context) =>
    context.addInitScript(`{
      const { fetch: sendNow, setTimeout: later } = globalThis;
      const pause = () => new Promise((resume) => later(resume, ${LAG_MS}));
      globalThis.fetch = async (address, options) => {
        const send = () => sendNow(address, options);
        const isStream = String(address).endsWith("/api/realtime");
        const isWrite = !isStream && (options?.method ?? "GET") !== "GET";
        ${body}
      };
    }`);
}
