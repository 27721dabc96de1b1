import type { Jornada } from "@quiniela/domain";
import { sameScore } from "@quiniela/scoring-engine";
import { Callout, formatMatch, readTyped, useFormats, useHost, useStore } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import { useOutbox } from "./use-outbox";

/** Tells a player which of their typing had not reached the server when the jornada closed. */
export function LostTyping({ jornada }: { readonly jornada: Jornada }): ReactNode {
  const t = useT();
  const { list } = useFormats();
  const picks = useStore(useHost().pool.picks);
  const drafts = useStore(useOutbox().drafts);
  const lost = jornada.matches.filter(({ id }) => {
    const typed = drafts[id] && readTyped(drafts[id]);
    return typed !== undefined && (typed === "half" || !sameScore(typed, picks[id]));
  });
  if (lost.length === 0) return null;
  return <Callout tone="error">{t("closed.lost", { matches: list(lost.map(formatMatch)) })}</Callout>;
}
