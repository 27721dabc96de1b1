import type { Jornada } from "@quiniela/domain";
import { useHost, useSeason, useStore } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import { PredictionForm, type TypedScores } from "./prediction-form";

/** The prediction form, joined to the player's picks and outbox. */
export function Predictions({ jornada }: { readonly jornada: Jornada }): ReactNode {
  const t = useT();
  const { pool, outbox, notify } = useHost();
  const picks = useStore(pool.picks);
  const marks = useStore(pool.marks);
  const drafts = useStore(outbox.drafts);
  const state = useStore(outbox.states)[jornada.id];
  const { minutes } = useSeason();

  async function save(): Promise<void> {
    await outbox.flush();
    const isAllSent = jornada.matches.every(({ id }) => !outbox.drafts.get()[id]);
    const hasPicks = jornada.matches.some(({ id }) => pool.picks.get()[id]);
    if (isAllSent && hasPicks) notify({ tone: "success", text: t("form.done") });
  }

  return (
    <PredictionForm
      matches={jornada.matches}
      deadline={jornada.date}
      minutes={minutes}
      picks={picks}
      marks={marks}
      drafts={drafts as TypedScores}
      isSaving={state?.isSaving ?? false}
      error={state?.error}
      onType={outbox.pick}
      onSave={() => void save()}
    />
  );
}
