import { type Plan, timesOf } from "@quiniela/importers/portable";
import type { ReactNode } from "react";
import { ByMatchOffer } from "../by-match/by-match-offer";
import { EarlyMatchesOffer } from "../by-match/early-matches-offer";
import { useT } from "../texts";

/** Offers to lock by match where a source needs it, as the export of such a pool may, or would gain by it. */
export function LockHint({ plan }: { readonly plan: Plan }): ReactNode {
  const t = useT();
  const jornadas = plan.jornadas
    .filter(({ before }) => !before?.isClosed)
    .map(({ name, date, matches }) => ({ name, date, matches: timesOf(matches) }));
  const late = jornadas.find(({ date, matches }) =>
    matches.some(({ kickoff }) => date && kickoff && kickoff < date),
  );
  if (late) return <ByMatchOffer reason={t("byMatch.lateDeadline", { jornada: late.name })} />;

  const unfinished = jornadas.filter(({ matches }) =>
    matches.some(({ result, status }) => !result && !status),
  );
  return <EarlyMatchesOffer jornadas={unfinished} />;
}
