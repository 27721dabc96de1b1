import { useHost } from "@quiniela/host";
import type { ReactNode } from "react";
import { useAsking } from "../use-asking";
import { foreseeMoves, type JornadaChange } from "./foresee-moves";
import { PointsQuestion } from "./points-question";

interface PointsAsking {
  readonly question: ReactNode;
  /** Whether to go on. It asks only if someone's points would move, with `label` on the button that says yes. */
  readonly confirm: (changes: readonly JornadaChange[], label: string) => Promise<boolean>;
}

export function usePointsQuestion(): PointsAsking {
  const { pool } = useHost();
  const { question, ask } = useAsking();

  async function confirm(changes: readonly JornadaChange[], label: string): Promise<boolean> {
    const foresight = await foreseeMoves(pool, changes);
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

  return { question, confirm };
}
