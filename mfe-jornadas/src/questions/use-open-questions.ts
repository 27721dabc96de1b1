import { type Question, takesAnswers } from "@quiniela/domain";
import { useHost, useStore } from "@quiniela/host";
import { useSyncExternalStore } from "react";

function everySecond(onTick: () => void): () => void {
  const timer = setInterval(onTick, 1000);
  return () => clearInterval(timer);
}

/** The questions that take answers, by the server's clock. Time draws the component again only when one closes. */
export function useOpenQuestions(): Question[] {
  const { pool } = useHost();
  const questions = useStore(pool.questions);
  const openNow = () => questions.filter((question) => takesAnswers(question, pool.now()));
  useSyncExternalStore(everySecond, () => openNow().length);
  return openNow();
}
