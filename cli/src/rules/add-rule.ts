import { isTieBreak } from "@quiniela/domain";
import { referenceName, referenceTo } from "@quiniela/scoring-engine";
import { findBinary } from "../binary/find-binary";
import { Problem } from "../problem";
import type { Settings } from "../settings";
import { compileRule } from "./compile-rule";
import { firstDifference, RuleFault } from "./rule-fault";
import { storeRule } from "./store-rule";
import { tryInServer } from "./try-in-server";
import { tryInV8 } from "./try-in-v8";

const IN_SERVER = { threw: "the server threw", returned: "in the server," };

/** Compiles, checks and installs the file of a rule or a tie-break, and resolves to what to tell the operator. */
export async function addRule(file: string, settings: Settings, signal: AbortSignal): Promise<string> {
  try {
    const module = await compileRule(file);
    const { plugin, questions, answers } = tryInV8(module);

    const server = await tryInServer(module, await findBinary(settings, signal), signal);
    const disputed = firstDifference(questions, answers, server.answers);
    if (disputed) {
      const how = server.failure ? `${IN_SERVER[server.failure.kind]} ${server.failure.what}, ` : "";
      throw new RuleFault("disagrees", `${how}for ${disputed.about()}`);
    }

    const reference = { ...referenceTo(plugin), isTieBreak: isTieBreak(plugin) };
    return (await storeRule(settings.data, reference, module))
      ? `Installed ${referenceName(reference)} in ${settings.data}. Admins can now add it to the scoring rules.`
      : `${referenceName(reference)} is already installed in ${settings.data}.`;
  } catch (error) {
    throw error instanceof RuleFault
      ? new Problem(`${file} ${error.message}. Nothing was installed.`)
      : error;
  }
}
