import { execa } from "execa";
import { findBinary } from "../binary/find-binary";
import { poolFlags } from "../binary/pool-flags";
import { Problem } from "../problem";
import { label, type Settings } from "../settings";
import { hasPool } from "./has-pool";

/** Runs one of the server's subcommands on a pool's data, whether or not the pool is running. */
export async function askData<Reply>(
  settings: Settings,
  [command, argument = ""]: readonly [command: string, argument?: string],
  signal: AbortSignal,
): Promise<Reply> {
  const { data } = settings;
  if (!hasPool(data))
    throw new Problem(`There is no pool in ${data}: name its folder with ${label("data")}.`);
  const binary = await findBinary(settings, signal);
  const { stdout, stderr } = await execa(binary, [command, ...poolFlags(settings), "--", argument], {
    cancelSignal: signal,
    reject: false,
  });
  signal.throwIfAborted();

  const line = stdout.split("\n").find((printed) => /^{"(reply|failure)":/.test(printed));
  const { reply, failure = stderr.split("\n")[0] } = JSON.parse(line ?? "{}") as {
    reply?: Reply;
    failure?: string;
  };
  if (!reply) throw new DataProblem(`The ${command} command failed on the pool in ${data} (${failure}).`);
  return reply;
}

/** The server's binary ran, and could not do its work on the data. */
export class DataProblem extends Problem {}
