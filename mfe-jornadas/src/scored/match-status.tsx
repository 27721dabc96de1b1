import type { Match, Phase } from "@quiniela/domain";
import { Icon, icons, LiveMark, Spoken, useFormats } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "./texts";

/** Where a match stands, in a word or a time. */
export function MatchStatus({ phase, match }: { readonly phase: Phase; readonly match: Match }): ReactNode {
  const t = useT();
  const { time } = useFormats();
  if (phase === "live") return <LiveMark>{t("row.live")}</LiveMark>;
  if (phase === "played") return t("row.played");
  if (match.status) return "–";
  return (
    <>
      {phase === "locked" && (
        <>
          <Icon path={icons.lock} size={14} />
          <Spoken>{t("row.locked")} </Spoken>
        </>
      )}
      {match.kickoff && <time dateTime={match.kickoff}>{time(match.kickoff)}</time>}
    </>
  );
}
