import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { diskFaultIn, NEWER_DATA_EXIT_CODE } from "@quiniela/api/internal";
import { reportDiskFault } from "../disk-fault";
import { causeOf, Problem } from "../problem";

const LISTENING = /Server started at /;
const REST_OF_BANNER = /^[├└]─ /;

/** How long the server has to stop before it is killed. */
const PATIENCE_MS = 10_000;

export interface PocketBaseProcess {
  /** Resolves once the server is stopped through the signal, and rejects if it ends for any other reason. */
  readonly ended: Promise<void>;
}

interface Launch {
  readonly binary: string;
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly signal: AbortSignal;
}

/** Resolves when the server listens. What it prints is passed on, but for its banner. */
export async function runPocketBase({ binary, args, env, signal }: Launch): Promise<PocketBaseProcess> {
  signal.throwIfAborted();
  const server = spawn(binary, args, {
    env: { ...process.env, ...env, NO_COLOR: "1" },
    stdio: ["ignore", "pipe", "pipe"],
    // Out of the terminal's reach, so that Ctrl+C is heard by the command first and not taken for a crash.
    detached: process.platform !== "win32",
  });
  function stop(): void {
    server.kill();
    setTimeout(() => server.kill("SIGKILL"), PATIENCE_MS).unref();
  }
  signal.addEventListener("abort", stop);
  const watchdog = server.pid && process.platform !== "win32" ? stopWhenOrphaned(server.pid) : undefined;

  const closed = once(server, "close").then(
    () => server.signalCode ?? `exit code ${server.exitCode}`,
    causeOf,
  );
  const ended = closed.then((cause) => {
    watchdog?.kill();
    if (signal.aborted) return;
    if (server.exitCode === NEWER_DATA_EXIT_CODE) {
      throw new Problem(
        "This pool is from a newer version of Quiniela, and was left untouched: upgrade, or restore an older backup.",
      );
    }
    throw new Problem(`The server stopped by itself (${cause}): see what it printed, then start it again.`);
  });
  createInterface(server.stderr).on("line", (line) => passOn(line, console.error));
  const listening = new Promise<void>((resolve) => {
    createInterface(server.stdout).on("line", (line) => {
      if (LISTENING.test(line)) resolve();
      else if (!REST_OF_BANNER.test(line)) passOn(line, console.log);
    });
  });
  await Promise.race([listening, ended]);
  signal.throwIfAborted();
  return { ended };
}

/** A disk that cannot be written has the server print a line for each request, and another for each entry of its own log. */
function passOn(line: string, print: (line: string) => void): void {
  const fault = diskFaultIn(line);
  if (fault) reportDiskFault(fault);
  else print(line);
}

/** However this process ends, `kill -9` included, the pipe closes and `read` returns. Windows needs no help. */
function stopWhenOrphaned(pid: number) {
  return spawn("/bin/sh", ["-c", `read _; kill ${pid}`], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
}
