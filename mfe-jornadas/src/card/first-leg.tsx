import type { Match } from "@quiniela/domain";
import { formatScore, Note, useJornadas, useSeason } from "@quiniela/ui";
import { memo, type ReactNode } from "react";
import { useT } from "../texts";
import { firstLegOf } from "./first-leg-of";
import styles from "./match-status.module.css";

/** Says, under a second leg, how the first one ended. */
export const FirstLeg = memo(function FirstLeg({ match }: { readonly match: Match }): ReactNode {
  const t = useT();
  const leg = firstLegOf(match, useJornadas(), useSeason().ruleset.types[0]);
  if (!leg?.result) return null;
  const played = `${leg.teamA} ${formatScore(leg.result)} ${leg.teamB}`;
  return <Note className={styles.status}>{t("card.firstLeg", { match: played })}</Note>;
});
