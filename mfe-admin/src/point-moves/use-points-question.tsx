import type { Payout, Question } from "@quiniela/domain";
import { useHost } from "@quiniela/host";
import type { ReactNode } from "react";
import { useAsking } from "../use-asking";
import { type Foresight, foreseeAnswerMoves, foreseeMoves, type JornadaChange } from "./foresee-moves";
import { PointsQuestion } from "./points-question";

/** Each says whether to go on. It asks only if someone's points would move, with `label` on the button for yes. */
interface PointsAsking {
  readonly confirm: (changes: readonly JornadaChange[], label: string) => Promise<boolean>;
  readonly confirmPayout: (before: Question, change: Partial<Payout>, label: string) => Promise<boolean>;
  readonly question: ReactNode;
}

export function usePointsQuestion(): PointsAsking {
  const host = useHost();
  const { question, ask } = useAsking();

  async function askAbout(foresight: Foresight | undefined, label: string): Promise<boolean> {
    if (!foresight) return true;
    const answer = await ask<true>((give) => (
      <PointsQuestion
        {...foresight}
        confirmLabel={label}
        onConfirm={() => give(true)}
        onClose={() => give()}
      />
    ));
    return answer ?? false;
  }

  return {
    question,
    confirm: async (changes, label) => askAbout(await foreseeMoves(host.pool, changes), label),
    confirmPayout: async (before, change, label) =>
      askAbout(await foreseeAnswerMoves(host, before, { ...before, ...change }), label),
  };
}
