import { choiceKey } from "@quiniela/scoring-engine";
import { parseInstant } from "../jornadas/parse-instant";
import { LIMITS } from "../limits";
import { parseText } from "../parse-name";
import { Refusal } from "../refusal";
import type { QuestionDraft } from "./question";

export function parseQuestion(input: Partial<Record<keyof QuestionDraft, unknown>>): QuestionDraft {
  const text = parseText(input.text, "text");
  const options = parseTexts(input.options ?? [], "options");
  const count = parseWhole(input.count ?? 1, "count", 1, LIMITS.choices);
  const points = parseWhole(input.points, "points", 0, LIMITS.points);
  const date = parseInstant(input.date);
  if (!date) throw new Refusal("invalid_date", { field: "date" });
  return { text, options, count, points, date };
}

/** Checks the choices of an answer or a result, and spells each as its option is. */
export function parseChoices(
  value: unknown,
  { options, count }: Pick<QuestionDraft, "options" | "count">,
): string[] {
  const field = "choices";
  const choices = parseTexts(value, field);
  if (choices.length > count) throw new Refusal("too_many_choices", { field, limit: count });
  if (options.length === 0) return choices;
  return choices.map((choice) => {
    if (options.includes(choice)) return choice;
    const key = choiceKey(choice);
    const option = options.find((candidate) => choiceKey(candidate) === key);
    if (!option) throw new Refusal("unknown_option", { field, choice });
    return option;
  });
}

/** Of texts that are the same choice, the first is kept. */
function parseTexts(value: unknown, field: "options" | "choices"): string[] {
  if (!Array.isArray(value)) throw new Refusal("invalid_body", { field });
  if (value.length > LIMITS.options) throw new Refusal(`too_many_${field}`, { field, limit: LIMITS.options });
  const byKey = new Map<string, string>();
  for (const item of value) {
    const text = parseText(item, field);
    const key = choiceKey(text);
    if (!byKey.has(key)) byKey.set(key, text);
  }
  return Array.from(byKey.values());
}

function parseWhole(value: unknown, field: "count" | "points", least: number, limit: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= limit) return value;
  throw new Refusal(`invalid_${field}`, { field, limit });
}
