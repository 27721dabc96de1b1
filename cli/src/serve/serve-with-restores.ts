import { PassThrough } from "node:stream";
import { type RestoreRequest, takeRestoreRequests } from "../data/restore-requests";
import { swapData } from "../data/swap-data";
import type { Settings } from "../settings";
import { claimDataFolder } from "./claim-data-folder";
import { type Server, startServer } from "./start-server";

/** Runs the pool until the signal, stopping it for each restore and starting it again on the same port. */
export async function serveWithRestores(
  asked: Settings,
  signal: AbortSignal,
  announce: (server: Server) => void,
): Promise<void> {
  const queue = new PassThrough({ objectMode: true });
  const requests: AsyncIterator<RestoreRequest, undefined> = queue[Symbol.asyncIterator]();
  await claimDataFolder(
    asked.data,
    takeRestoreRequests(asked.data, (request) => queue.write(request)),
  );

  let settings = asked;
  let answerLast: (() => void) | undefined;
  while (!signal.aborted) {
    const pause = new AbortController();
    const server = await startServer(settings, AbortSignal.any([signal, pause.signal]));
    settings = { ...settings, http: { ...settings.http, port: server.port } };
    announce(server);
    answerLast?.();

    const request = (await Promise.race([server.ended, requests.next()]))?.value;
    if (!request) return;
    console.log("Stopping to restore a backup…");
    pause.abort();
    await server.ended;
    const answer = await swapData(settings, request.unpacked, signal).then(
      (kept) => ({ kept }),
      (error: Error) => ({ problem: error.message }),
    );
    answerLast = () => request.answer(answer);
  }
}
