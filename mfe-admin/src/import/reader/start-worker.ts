import type { Reply, Request } from "./create-reader";

/** Starts a reader. `onReply` gets nothing if it could not start, or has died. */
export type StartReader = (onReply: (reply?: Reply) => void) => {
  readonly send: (request: Request) => void;
  readonly stop: () => void;
};

export const startWorker: StartReader = (onReply) => {
  // A page starts workers only from its own origin, and a remote may be hosted on another. A blob is of the page's.
  const script = new URL("./reader.worker.ts", import.meta.url);
  const starter = new Blob([`importScripts(${JSON.stringify(script.href)})`], { type: "text/javascript" });
  const address = URL.createObjectURL(starter);
  const worker = new Worker(address);
  worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => onReply(data));
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    onReply();
  });
  return {
    send: (request) => worker.postMessage(request),
    stop() {
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
};
