import type { Question, QuestionDraft } from "@quiniela/domain";
import type PocketBase from "pocketbase";

const WEEK = 7 * 24 * 3_600_000;

/** By default "Who will win?", among three teams, for 10 points, closing in a week. */
export function askQuestion(admin: PocketBase, given: Partial<QuestionDraft> = {}): Promise<Question> {
  const date = new Date(Date.now() + WEEK).toISOString();
  const options = ["Reus", "Olot", "Lleida"];
  return admin
    .collection<Question>("questions")
    .create({ text: "Who will win?", options, points: 10, date, ...given });
}

/** Saves a player's answer, or an admin's result. */
export function sendChoices(
  client: PocketBase,
  { id }: Pick<Question, "id">,
  kind: "answer" | "result",
  choices: readonly string[],
): Promise<unknown> {
  return client.send(`/api/quiniela/questions/${id}/${kind}`, { method: "PATCH", body: { choices } });
}
