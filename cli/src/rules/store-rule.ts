import { randomUUID } from "node:crypto";
import { link, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { RULES_FOLDER, type RuleFile, ruleFileName } from "@quiniela/domain";
import { referenceName } from "@quiniela/scoring-engine";
import { handBack } from "../data/hand-back";
import { causeOf, Problem } from "../problem";
import { createDataFolder } from "../serve/claim-data-folder";
import { RuleFault } from "./rule-fault";

/** Puts a rule's module in a pool's data, and resolves to whether it is new. It never replaces one. */
export async function storeRule(data: string, reference: RuleFile, module: string): Promise<boolean> {
  await createDataFolder(data);
  const folder = join(data, "pb_data", RULES_FOLDER);
  const file = join(folder, ruleFileName(reference));
  const draft = join(folder, `.${randomUUID()}`);
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(draft, module, { flush: true });
    await handBack(folder, join(data, "pb_data"));
    // Unlike a rename, a link fails if the name is taken. Either way the server never reads half a file.
    await link(draft, file);
    return true;
  } catch (error) {
    if (causeOf(error) !== "EEXIST") throw new Problem(`Cannot write to ${folder} (${causeOf(error)}).`);
    if ((await readFile(file, "utf8")) === module) return false;
    throw new RuleFault(
      "taken",
      `${referenceName(reference)} is already there, so give this one a higher version`,
    );
  } finally {
    await rm(draft, { force: true });
  }
}
