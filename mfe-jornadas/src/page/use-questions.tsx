import { takesAnswers } from "@quiniela/domain";
import { useHost, useSession, useStore } from "@quiniela/host";
import { onDemand } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useHeld } from "./use-held";
import type { Visit } from "./use-visit";

const Prompt = onDemand(
  () => import(/* webpackChunkName: "questions" */ "../questions/question-prompt"),
  null,
);

/** Those of a question's card and of each of its boxes, in rem. */
const [CARD_HEIGHT, BOX_HEIGHT] = [5, 3.375];

/**
 * Where the bonus questions go: above the jornada, the first that lacked an answer when the visit began; or else a
 * link below it. The card's room is kept, so that it pushes nothing when it comes.
 */
export function useQuestions(visit: Visit): { readonly above?: ReactNode; readonly below?: ReactNode } {
  const { pool } = useHost();
  const { isViewer } = useSession();
  const questions = useStore(pool.questions);
  const asked = useHeld(
    questions.find(
      (one) => !isViewer && takesAnswers(one, pool.now()) && !pool.answers.get()[one.id]?.length,
    ),
    [visit],
  );
  if (questions.length === 0) return {};
  if (!asked) return { below: <Prompt /> };
  return {
    above: (
      <div data-missing="" style={{ minHeight: `${CARD_HEIGHT + BOX_HEIGHT * Math.min(asked.count, 4)}rem` }}>
        <Prompt questionId={asked.id} />
      </div>
    ),
  };
}
