import { choiceKey } from "@quiniela/scoring-engine";
import type { Answers, Question } from "./question";

/** One choice, however each player spelt it. */
export interface AnswerGroup<Player> {
  readonly choice: string;
  readonly isRight: boolean;
  readonly players: readonly Player[];
}

/** What was chosen and by whom, with any right choice that nobody made. The right ones come first, then the commonest. */
export function groupAnswers<Player extends { readonly id: string }>(
  { result }: Pick<Question, "result">,
  answers: Answers,
  players: readonly Player[],
): AnswerGroup<Player>[] {
  const groups = new Map(
    result.map((choice) => [choiceKey(choice), { choice, isRight: true, players: [] as Player[] }]),
  );
  for (const player of players) {
    for (const choice of answers[player.id] ?? []) {
      const key = choiceKey(choice);
      const group = groups.get(key) ?? { choice, isRight: false, players: [] };
      groups.set(key, group);
      group.players.push(player);
    }
  }
  return [...groups.values()].sort(
    (a, b) => Number(b.isRight) - Number(a.isRight) || b.players.length - a.players.length,
  );
}
