import { questionsFor, runTrial, type Trial } from "@quiniela/domain";
import { evaluateRule } from "./evaluate-rule";

// `quiniela rules add` runs the server with this as its only hook. It ends before any data or port is opened.

function trialOf(module: string): Trial {
  try {
    return runTrial(questionsFor(evaluateRule(module)));
  } catch (error) {
    return { answers: [], failure: { kind: "threw", what: String(error) } };
  }
}

const trial = trialOf(toString($os.readFile($os.getenv("QUINIELA_TRIAL_MODULE"))));
$os.writeFile($os.getenv("QUINIELA_TRIAL_REPORT"), JSON.stringify(trial), 0o600);
$os.exit(0);
