import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { copyPackage, type PackageFiles } from "./copy-package";
import { type Environment, runCommand } from "./run-command";

export interface ServerOptions {
  /** Settings to add or replace, such as `{ QUINIELA_RATE_LIMITS: "on" }`. */
  readonly env?: Environment;
  /** Runs a private copy of the built package, with these files added or replaced, by their path in `dist`. */
  readonly files?: PackageFiles;
  /** Runs the package in this folder, not the checkout's. */
  readonly root?: string;
  /** Runs on the empty data folder, before the first start. Without it, a test starts from the blank data. */
  readonly prepare?: (dataFolder: string) => unknown;
}

export interface TestServer {
  readonly url: string;
  readonly dataFolder: string;
  /** What the command has printed since it last started. */
  output(): string;
  /** The one-time link that the last start printed, if the pool had no admin. */
  setupLink(): string | undefined;
  /** Stops it, runs `whileStopped`, and starts it again on the same port and data, with any `changed` settings. */
  restart(whileStopped?: () => unknown, changed?: Environment): Promise<void>;
  /** Signals the command, and waits for its end. */
  signal(name: NodeJS.Signals): Promise<unknown>;
  /** Stops it and deletes its data. */
  stop(): Promise<void>;
}

/** Starts the built product with no admin, on a free port and throwaway data, with rate limits off. */
export async function startServer({
  env,
  files,
  root: given,
  prepare,
}: ServerOptions = {}): Promise<TestServer> {
  const dataFolder = await mkdtemp(join(tmpdir(), "quiniela-test-"));
  const blank = process.env.QUINIELA_BLANK_DATA;
  if (prepare) await prepare(dataFolder);
  else if (blank && !given) await cp(blank, dataFolder, { recursive: true });
  const root = files ? await copyPackage(join(dataFolder, "package"), files, given) : given;
  const serve = (http: string, changed?: Environment) =>
    runCommand(
      ["serve", "--http", http, "--data", dataFolder],
      { QUINIELA_RATE_LIMITS: "off", ...env, ...changed },
      root,
    );
  let command = serve("127.0.0.1:0");
  const ready = () => command.printed(/running at (\S+)\n/);

  async function stop() {
    await command.stop();
    await rm(dataFolder, { recursive: true, force: true });
  }

  const [, url = ""] = await ready().catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  return {
    url,
    dataFolder,
    output: () => command.output(),
    setupLink: () => /\S+\/setup#\S+/.exec(command.output())?.[0],
    async restart(whileStopped, changed) {
      await command.stop();
      await whileStopped?.();
      command = serve(new URL(url).host, changed);
      await ready();
    },
    signal: (name) => command.stop(name),
    stop,
  };
}
