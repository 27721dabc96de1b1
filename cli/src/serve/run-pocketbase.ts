import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { diskFaultIn, NEWER_DATA_EXIT_CODE } from "@quiniela/api/internal";
import { execa } from "execa";
import { reportDiskFault } from "../disk-fault";
import { Problem } from "../problem";

const LISTENING = /Server started at /;
const REST_OF_BANNER = /^[├└]─ /;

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
  const server = execa(binary, args, {
    env: { ...env, NO_COLOR: "1" },
    stdio: ["ignore", "pipe", "pipe"],
    // Out of the terminal's reach, so that Ctrl+C is heard by the command first and not taken for a crash.
    detached: process.platform !== "win32",
    buffer: false,
    cancelSignal: signal,
    forceKillAfterDelay: 10_000,
    reject: false,
  });
  const watchdog = server.pid && process.platform !== "win32" ? stopWhenOrphaned(server.pid) : undefined;

  const ended = server.then(({ signal: killedBy, exitCode, code }) => {
    watchdog?.kill();
    if (signal.aborted) return;
    if (exitCode === NEWER_DATA_EXIT_CODE) {
      throw new Problem(
        "This pool is from a newer version of Quiniela, and was left untouched: upgrade, or restore an older backup.",
      );
    }
    const cause = killedBy ?? code ?? `exit code ${exitCode}`;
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
