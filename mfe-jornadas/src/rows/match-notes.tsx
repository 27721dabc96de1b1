import type { Match } from "@quiniela/domain";
import { formatScore, useTeams } from "@quiniela/game-ui";
import { useJornadas, useSeason } from "@quiniela/host";
import { Note, useFormats } from "@quiniela/ui";
import { memo, type ReactNode } from "react";
import { useT } from "../texts";
import { firstLegOf } from "./first-leg-of";
import styles from "./match-notes.module.css";

/** Says, under a match, how its first leg ended and who reopened it. */
export const MatchNotes = memo(function MatchNotes({ match }: { readonly match: Match }): ReactNode {
  const t = useT();
  const teamOf = useTeams();
  const { shortDate } = useFormats();
  const leg = firstLegOf(match, useJornadas(), useSeason().ruleset.types[0]);
  const { reopened } = match;
  return (
    <>
      {leg?.result && (
        <Note className={styles.note}>
          {t("row.firstLeg", {
            match: `${teamOf(leg.teamA).shortName} ${formatScore(leg.result)} ${teamOf(leg.teamB).shortName}`,
          })}
        </Note>
      )}
      {reopened && (
        <Note className={styles.warning}>
          {t("row.reopened", { name: reopened.by, date: shortDate(reopened.at) })}
        </Note>
      )}
    </>
  );
});
