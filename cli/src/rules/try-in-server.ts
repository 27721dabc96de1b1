import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Trial } from "@quiniela/domain";
import { execa } from "execa";
import { PACKAGE_FILES } from "../package-files";
import { RuleFault } from "./rule-fault";

const TIMEOUT_MS = 30_000;

/** Tries a rule's module in the server's JavaScript, in a process of its own that touches no pool. */
export async function tryInServer(module: string, binary: string, signal: AbortSignal): Promise<Trial> {
  const folder = await mkdtemp(join(tmpdir(), "quiniela-rule-"));
  const env = {
    QUINIELA_TRIAL_MODULE: join(folder, "rule.js"),
    QUINIELA_TRIAL_REPORT: join(folder, "trial.json"),
  };
  try {
    await writeFile(env.QUINIELA_TRIAL_MODULE, module);
    const { timedOut, stderr } = await execa(
      binary,
      [`--dir=${join(folder, "pb_data")}`, `--hooksDir=${PACKAGE_FILES.ruleTrial}`, "--hooksPool=1"],
      { env, timeout: TIMEOUT_MS, cancelSignal: signal, killSignal: "SIGKILL", reject: false },
    );
    signal.throwIfAborted();
    if (timedOut) throw new RuleFault("hangs", `the server was stopped after ${TIMEOUT_MS / 1000} seconds`);
    if (!existsSync(env.QUINIELA_TRIAL_REPORT)) {
      throw new RuleFault("disagrees", `the server ended with no answer (${stderr.split("\n")[0]})`);
    }
    return JSON.parse(await readFile(env.QUINIELA_TRIAL_REPORT, "utf8")) as Trial;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
