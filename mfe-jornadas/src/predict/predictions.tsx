import type { Jornada, Match } from "@quiniela/domain";
import { useHost, useSeason, useStore } from "@quiniela/host";
import { type ReactNode, useCallback } from "react";
import { useT } from "../texts";
import { PredictionForm } from "./prediction-form";

interface PredictionsProps {
  readonly jornada: Jornada;
  readonly matches: readonly Match[];
  readonly lockedRow: (match: Match) => ReactNode;
}

/** The prediction form, joined to the player's picks and outbox. */
export function Predictions(props: PredictionsProps): ReactNode {
  const t = useT();
  const { pool, outbox, notify } = useHost();
  const { id, matches } = props.jornada;
  const state = useStore(outbox.states)[id];
  const setJoker = useCallback((matchId: string | null) => outbox.setJoker(id, matchId), [outbox, id]);

  async function save(): Promise<void> {
    const lossesBefore = outbox.losses.get().length;
    await outbox.flush();
    const isAllSent =
      !(id in outbox.jokers.get()) && matches.every((match) => !(match.id in outbox.drafts.get()));
    const hasPicks = matches.some((match) => pool.ownPicks.get()[match.id]);
    if (isAllSent && hasPicks && outbox.losses.get().length <= lossesBefore) {
      notify({ tone: "success", text: t("form.done") });
    }
  }

  return (
    <PredictionForm
      {...props}
      season={useSeason()}
      picks={useStore(pool.ownPicks)}
      marks={useStore(pool.marks)}
      drafts={useStore(outbox.drafts)}
      joker={{ held: useStore(pool.jokers)[id], draft: useStore(outbox.jokers)[id] }}
      isSaving={state?.isSaving ?? false}
      error={state?.error}
      onPick={outbox.pick}
      onJoker={setJoker}
      onSave={() => void save()}
    />
  );
}
