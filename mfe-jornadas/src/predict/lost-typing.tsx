import type { Jornada } from "@quiniela/domain";
import { Callout, formatMatch, useFormats, useHost, useStore } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";

/** Reminds a player which of their typing had not reached the server when the jornada closed. */
export function LostTyping({ jornada }: { readonly jornada: Jornada }): ReactNode {
  const t = useT();
  const { list } = useFormats();
  const losses = useStore(useHost().outbox.losses).filter(({ reason }) => reason === "late");
  const lost = jornada.matches.filter(({ id }) => losses.some(({ choice }) => choice.match?.id === id));
  if (lost.length === 0) return null;
  return <Callout tone="warning">{t("closed.lost", { matches: list(lost.map(formatMatch)) })}</Callout>;
}
