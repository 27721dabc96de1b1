import type { Match } from "@quiniela/domain";
import { useMatchName } from "@quiniela/game-ui";
import { earlyMatches } from "@quiniela/importers/portable";
import type { ReactNode } from "react";
import { useT } from "../texts";
import { ByMatchOffer } from "./by-match-offer";

interface EarlyMatchesOfferProps {
  /** Those whose closing can still be avoided. */
  readonly jornadas: readonly {
    readonly name: string;
    readonly matches: readonly (Pick<Match, "teamA" | "teamB" | "kickoff" | "status"> & { day?: string })[];
  }[];
}

/** Says that a match far ahead closes its whole jornada, if one does, and offers to lock by match. */
export function EarlyMatchesOffer({ jornadas }: EarlyMatchesOfferProps): ReactNode {
  const t = useT();
  const matchName = useMatchName();
  const [first, ...others] = jornadas.flatMap(({ name, matches }) => {
    const [earliest] = earlyMatches(matches).sort((a, b) => b.days - a.days);
    return earliest ? { ...earliest, jornada: name } : [];
  });
  if (!first) return null;

  const reason = t("byMatch.early", { ...first, match: matchName(first.match) });
  const more = others.length > 0 ? ` ${t("byMatch.others", { count: others.length })}` : "";
  return <ByMatchOffer reason={reason + more} />;
}
