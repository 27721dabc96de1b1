import { isUtf8 } from "node:buffer";
import { readFile, stat } from "node:fs/promises";
import { LIMITS, ruleModuleOf } from "@quiniela/domain";
import { transform } from "sucrase";
import { causeOf, Problem } from "../problem";
import { RuleFault } from "./rule-fault";

/** Turns a rule file into the module that a pool stores. Types are dropped, not checked. */
export async function compileRule(file: string): Promise<string> {
  const source = await readSource(file);
  const isTypeScript = /\.m?ts$/i.test(file);
  try {
    const { code } = transform(source, {
      transforms: isTypeScript ? ["typescript", "imports"] : ["imports"],
      disableESTransforms: true,
    });
    return ruleModuleOf(code);
  } catch (error) {
    throw new RuleFault("malformed", (error as Error).message);
  }
}

async function readSource(file: string): Promise<string> {
  function unreadable(error: unknown): never {
    throw new Problem(`Cannot read ${file} (${causeOf(error)}): give the path of a rule file.`);
  }
  const { size } = await stat(file).catch(unreadable);
  if (size > LIMITS.ruleFileBytes) {
    throw new RuleFault("malformed", `it is over ${LIMITS.ruleFileBytes / 1024} KiB`);
  }
  const bytes = await readFile(file).catch(unreadable);
  // An installed version can never be replaced, so neither could a garbled label.
  if (!isUtf8(bytes)) throw new RuleFault("malformed", "it is not saved as UTF-8");
  // Saved again with other line endings, it is still the same rule.
  return new TextDecoder().decode(bytes).replaceAll("\r\n", "\n");
}
