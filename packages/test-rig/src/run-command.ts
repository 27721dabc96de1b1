import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Command {
  /** Its exit code, which is undefined if a signal killed it. */
  readonly ended: Promise<number | undefined>;
  /** All that it has printed so far, on both streams. */
  output(): string;
  /** Waits for it to print something, and fails if it ends first. */
  printed(pattern: RegExp): Promise<RegExpExecArray>;
  /** Signals it, with SIGTERM by default, and waits for its end. */
  stop(signal?: NodeJS.Signals): Promise<number | undefined>;
}

/** Runs the built `quiniela`. Of the settings in the caller's environment, only the server's binary counts. */
export function runCommand(args: readonly string[], env: Environment = {}, root = ROOT): Command {
  const inherited = Object.entries(process.env).filter(([name]) => !/^QUINIELA_(?!POCKETBASE)/.test(name));
  const child = execa(process.execPath, [join(root, "dist/cli/quiniela.js"), ...args], {
    env: { ...Object.fromEntries(inherited), ...env },
    extendEnv: false,
    stdin: "ignore",
    all: true,
    buffer: false,
    reject: false,
    forceKillAfterDelay: false,
  });
  let output = "";
  child.all.setEncoding("utf8").on("data", (text: string) => {
    output += text;
  });
  const ended = child.then(({ exitCode }) => exitCode);

  return {
    ended,
    output: () => output,
    printed: (pattern) =>
      new Promise((resolve, reject) => {
        function look() {
          const match = pattern.exec(output);
          if (!match) return;
          child.all.off("data", look);
          resolve(match);
        }
        child.all.on("data", look);
        look();
        void ended.then(() => reject(new Error(`quiniela ended without printing ${pattern}:\n${output}`)));
      }),
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return ended;
    },
  };
}
