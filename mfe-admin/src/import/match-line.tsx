import { formatMatch, formatScore } from "@quiniela/game-ui";
import type { MatchPlan } from "@quiniela/importers/portable";
import { Badge, Note, useFormats } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";

interface MatchLineProps {
  readonly match: MatchPlan;
  /** Whether to say that it is new or changed, which goes without saying in a new jornada. */
  readonly isMarked: boolean;
}

export function MatchLine({ match, isMarked }: MatchLineProps): ReactNode {
  const t = useT();
  const { shortDate } = useFormats();
  const { change, before, after, overruledScore } = match;
  const factsOf = (state: MatchPlan["after"]) => [
    formatMatch(state),
    state.result && formatScore(state.result),
    state.kickoff && shortDate(state.kickoff),
    state.status && t(`status.${state.status}`),
  ];
  const facts = factsOf(after);
  const [teams, score, ...rest] = facts;
  const was = before ? factsOf(before).filter((fact, index) => fact && fact !== facts[index]) : [];
  const notes = [
    ...rest,
    was.length > 0 && t("preview.was", { was: was.join(", ") }),
    overruledScore && t("preview.overruled", { score: formatScore(overruledScore) }),
  ].filter(Boolean);

  return (
    <li>
      {teams} <strong>{score}</strong>{" "}
      {isMarked && change !== "unchanged" && <Badge>{t(`preview.${change}Match`)}</Badge>}
      {notes.length > 0 && <Note>{notes.join(" · ")}</Note>}
    </li>
  );
}
