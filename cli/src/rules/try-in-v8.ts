import { createContext, runInContext } from "node:vm";
import { isObject, type RuleTrial, ruleScriptOf, tryRule } from "@quiniela/domain";
import type { Rule, RuleInput } from "@quiniela/scoring-engine";
import { parseRule } from "./parse-rule";
import { describeInput, firstDifference, RuleFault } from "./rule-fault";

const TIMEOUT_MS = 3000;

/** Two runs a moment apart could agree by luck, so merely touching the clock or chance is noted. */
const WATCHERS = `
  for (const [owner, key, name] of [[globalThis, "Date", "Date"], [Math, "random", "Math.random"]]) {
    const real = owner[key];
    Object.defineProperty(owner, key, { get: () => (noteUse(name), real) });
  }
  function require() { throw "a rule file can import only types"; }`;

/** Loads a rule's module with nothing but the language around it, and checks that it is sound and pure. */
export function tryInV8(module: string, inputs: readonly RuleInput[]): { rule: Rule; answers: string } {
  const impurities = new Set<string>();
  const context = createContext(
    { noteUse: (name: string) => impurities.add(name) },
    { microtaskMode: "afterEvaluate" },
  );
  runInContext(WATCHERS, context);

  function run(script: string): unknown {
    try {
      return runInContext(script, context, { timeout: TIMEOUT_MS });
    } catch (error) {
      if (isObject(error) && error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") {
        throw new RuleFault("hangs", `it was stopped after ${TIMEOUT_MS / 1000} seconds`);
      }
      const isSyntax = isObject(error) && error.name === "SyntaxError";
      throw new RuleFault(isSyntax ? "malformed" : "throws", `${String(error)}, as it loads`);
    }
  }

  const rule = parseRule(run(ruleScriptOf(module)));

  function answersTo(asked: readonly RuleInput[]): string {
    context.trial = () => tryRule(rule, asked);
    const { answers, failure } = run("trial()") as RuleTrial;
    if (!failure) return answers;
    const where = describeInput(asked[answers.length] as RuleInput);
    throw failure.kind === "threw"
      ? new RuleFault("throws", `${failure.what}, for ${where}`)
      : new RuleFault("malformed", `\`holds\` must return true or false, not ${failure.what}, for ${where}`);
  }

  const answers = answersTo(inputs);
  // Backwards, so that a rule that remembers its earlier calls shows it.
  const again = answersTo(inputs.toReversed()).split("").reverse().join("");
  if (impurities.size > 0) throw new RuleFault("unsteady", `it uses ${[...impurities].join(" and ")}`);
  const unsteady = firstDifference(inputs, answers, again);
  if (unsteady) throw new RuleFault("unsteady", `for ${describeInput(unsteady)}`);
  return { rule, answers };
}
