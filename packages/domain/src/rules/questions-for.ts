import type { Rule, TieBreak } from "@quiniela/scoring-engine";
import { ruleQuestions } from "./rule-questions";
import { tieBreakQuestions } from "./tie-break-questions";
import type { TrialQuestion } from "./trial";

/** A file's default export is a tie-break if it has no `holds`. */
export function isTieBreak(plugin: Rule | TieBreak): plugin is TieBreak {
  return !("holds" in plugin);
}

export function questionsFor(plugin: Rule | TieBreak): TrialQuestion[] {
  return isTieBreak(plugin) ? tieBreakQuestions(plugin) : ruleQuestions(plugin);
}
