import { useJornadas, useNow } from "@quiniela/host";
import { useJornadaName } from "@quiniela/ui";
import type { ReactNode } from "react";
import { EarlyMatchesOffer } from "./early-matches-offer";

const HOUR = 3_600_000;

/** The offer for the stored jornadas that are open, or for those that close within some days. */
export function SeasonOffer({
  withinDays = Number.POSITIVE_INFINITY,
}: {
  readonly withinDays?: number;
}): ReactNode {
  const nameOf = useJornadaName();
  const until = useNow(HOUR) + withinDays * 24 * HOUR;
  const open = useJornadas().filter(({ isClosed, date }) => !isClosed && Date.parse(date) <= until);
  return <EarlyMatchesOffer jornadas={open.map((jornada) => ({ ...jornada, name: nameOf(jornada) }))} />;
}
