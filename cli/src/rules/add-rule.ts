import { trialInputs } from "@quiniela/domain";
import { referenceName, referenceTo } from "@quiniela/scoring-engine";
import { findBinary } from "../binary/find-binary";
import { Problem } from "../problem";
import type { Settings } from "../settings";
import { compileRule } from "./compile-rule";
import { describeInput, firstDifference, RuleFault } from "./rule-fault";
import { storeRule } from "./store-rule";
import { tryInServer } from "./try-in-server";
import { tryInV8 } from "./try-in-v8";

/** Compiles, checks and installs a rule file, and resolves to what to tell the operator. */
export async function addRule(file: string, settings: Settings, signal: AbortSignal): Promise<string> {
  try {
    const module = await compileRule(file);
    const inputs = trialInputs();
    const { rule, answers } = tryInV8(module, inputs);

    const server = await tryInServer(module, await findBinary(settings, signal), signal);
    const disputed = firstDifference(inputs, answers, server.answers);
    if (disputed) {
      const how = server.failure ? `the server ${server.failure.kind} ${server.failure.what}, ` : "";
      throw new RuleFault("disagrees", `${how}for ${describeInput(disputed)}`);
    }

    const reference = referenceTo(rule);
    return (await storeRule(settings.data, reference, module))
      ? `Installed ${referenceName(reference)} in ${settings.data}. Admins can now add it to the scoring rules.`
      : `${referenceName(reference)} is already installed in ${settings.data}.`;
  } catch (error) {
    throw error instanceof RuleFault
      ? new Problem(`${file} ${error.message}. Nothing was installed.`)
      : error;
  }
}
