import { hasScore, type Jornada, type JornadaDraft } from "@quiniela/domain";
import { useHost } from "@quiniela/host";
import type { ReactNode } from "react";
import { fetchProgress, type JornadaEdit } from "../commands/jornadas";
import { usePointsQuestion } from "../point-moves/use-points-question";
import { useT } from "../texts";
import { useAsking } from "../use-asking";
import { changingSides, payableAfter } from "./jornada-edits";
import { TurnQuestion } from "./turn-question";

interface EditQuestions {
  readonly question: ReactNode;
  /** Asks whatever some changes call for. It resolves to the edit to send, or to nothing if it is called off. */
  readonly settle: (jornada: Jornada, changes: Partial<JornadaDraft>) => Promise<JornadaEdit | undefined>;
}

export function useEditQuestions(): EditQuestions {
  const t = useT();
  const host = useHost();
  const turning = useAsking();
  const points = usePointsQuestion();

  async function chooseTurns(
    jornada: Jornada,
    changes: Partial<JornadaDraft>,
  ): Promise<string[] | undefined> {
    const swapped = changingSides(jornada, changes);
    if (swapped.length === 0) return [];
    const { byMatch } = await fetchProgress(host, jornada.id);
    const atStake = swapped.filter((match) => hasScore(match) || byMatch[match.id]);
    const turns =
      atStake.length === 0 ||
      (await turning.ask<boolean>((answer) => <TurnQuestion matches={atStake} onAnswer={answer} />));
    if (turns === undefined) return undefined;
    // A match with nothing stored is turned unasked, since a pick of it may still be on its way.
    return swapped.filter((match) => turns || !atStake.includes(match)).map(({ id }) => id);
  }

  async function settle(before: Jornada, changes: Partial<JornadaDraft>): Promise<JornadaEdit | undefined> {
    const turnRound = await chooseTurns(before, changes);
    const after = payableAfter(before, changes);
    if (!turnRound || !(await points.confirm([{ before, after }], t("edit.submit")))) return undefined;
    return { ...changes, turnRound };
  }

  return { question: turning.question ?? points.question, settle };
}
