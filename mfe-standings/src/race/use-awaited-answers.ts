import type { AnswersReply, Question } from "@quiniela/domain";
import { useFetched, useHost } from "@quiniela/host";
import type { RaceFacts } from "./race-of";

const NONE = {};

/** Everyone's answers to the questions that have closed and may yet pay. Without them the race only says less. */
export function useAwaitedAnswers(questions: readonly Question[]): RaceFacts["answers"] {
  const { server } = useHost();
  const awaited = questions.filter(({ isClosed, result, count }) => isClosed && result.length < count);
  const version = awaited.map(({ id, revision }) => id + revision).join();
  const fetched = useFetched(async () => {
    const entries = awaited.map(async ({ id }) => {
      const { byPlayer } = await server.call<AnswersReply>(`/api/quiniela/questions/${id}/answers`);
      return [id, byPlayer] as const;
    });
    return { version, answers: Object.fromEntries(await Promise.all(entries)) };
  }, version);
  return version && fetched.status === "ready" && fetched.value.version === version
    ? fetched.value.answers
    : NONE;
}
