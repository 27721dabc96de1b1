import { PassThrough } from "node:stream";
import { type RestoreRequest, takeRestoreRequests } from "../data/restore-requests";
import { type Gate, withGate } from "../door/open-gate";
import { answerRestoring } from "../door/restore-notice";
import type { Settings } from "../settings";
import { claimDataFolder } from "./claim-data-folder";
import { type Server, startServer } from "./start-server";

/** Runs the pool until the signal, stopping it for each restore. Meanwhile the gate says so. */
export async function serveWithRestores(
  settings: Settings,
  signal: AbortSignal,
  announce: (gate: Gate, server: Server) => void,
): Promise<void> {
  const queue = new PassThrough({ objectMode: true });
  const requests: AsyncIterator<RestoreRequest, undefined> = queue[Symbol.asyncIterator]();
  await claimDataFolder(
    settings.data,
    takeRestoreRequests(settings.data, (request) => queue.write(request)),
  );

  await withGate(settings, async (gate) => {
    let answerLast: (() => void) | undefined;
    while (!signal.aborted) {
      const pause = new AbortController();
      const server = await startServer(settings, gate, AbortSignal.any([signal, pause.signal]));
      announce(gate, server);
      answerLast?.();

      const request = (await Promise.race([server.ended, requests.next()]))?.value;
      if (!request) return;
      const { swapData } = await import(/* webpackChunkName: "tools" */ "../data/swap-data");
      console.log("Stopping to restore a backup…");
      await Promise.race([gate.divert(answerRestoring), server.ended]);
      pause.abort();
      await server.ended;
      const answer = await swapData(settings, request.unpacked, signal).then(
        (kept) => ({ kept }),
        (error: Error) => ({ problem: error.message }),
      );
      answerLast = () => request.answer(answer);
    }
  });
}
