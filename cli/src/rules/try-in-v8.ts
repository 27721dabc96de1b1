import { createContext, runInContext } from "node:vm";
import {
  isObject,
  questionsFor,
  ruleScriptOf,
  runTrial,
  type Trial,
  type TrialQuestion,
} from "@quiniela/domain";
import type { Rule, TieBreak } from "@quiniela/scoring-engine";
import { parseRule } from "./parse-rule";
import { firstDifference, RuleFault } from "./rule-fault";

const TIMEOUT_MS = 3000;

/** Two runs a moment apart could agree by luck, so merely touching the clock or chance is noted. */
const WATCHERS = `
  for (const [owner, key, name] of [[globalThis, "Date", "Date"], [Math, "random", "Math.random"]]) {
    const real = owner[key];
    Object.defineProperty(owner, key, { get: () => (noteUse(name), real) });
  }
  function require() { throw "a rule file can import only types"; }`;

interface Tried {
  readonly plugin: Rule | TieBreak;
  readonly questions: readonly TrialQuestion[];
  readonly answers: readonly string[];
}

/** Loads a rule file's module with nothing but the language around it, and checks that it is sound and pure. */
export function tryInV8(module: string): Tried {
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

  const plugin = parseRule(run(ruleScriptOf(module)));
  const questions = questionsFor(plugin);

  function answersTo(asked: readonly TrialQuestion[]): readonly string[] {
    context.trial = () => runTrial(asked);
    const { answers, failure } = run("trial()") as Trial;
    if (!failure) return answers;
    const kind = failure.kind === "threw" ? "throws" : "malformed";
    throw new RuleFault(kind, `${failure.what}, for ${asked[answers.length]?.about()}`);
  }

  const answers = answersTo(questions);
  // Backwards, so that a rule that remembers its earlier calls shows it.
  const again = answersTo(questions.toReversed()).toReversed();
  if (impurities.size > 0) throw new RuleFault("unsteady", `it uses ${[...impurities].join(" and ")}`);
  const unsteady = firstDifference(questions, answers, again);
  if (unsteady) throw new RuleFault("unsteady", `for ${unsteady.about()}`);
  return { plugin, questions, answers };
}
