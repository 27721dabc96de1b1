import { asItStands, liveScore } from "@quiniela/domain";
import { formatScore } from "@quiniela/game-ui";
import { useSeason } from "@quiniela/host";
import { isUnplayed, outcomeOf } from "@quiniela/scoring-engine";
import { rankByResult } from "@quiniela/scoring-engine/outlook";
import { Card, Loaded, Note, TitleRow } from "@quiniela/ui";
import { memo, type ReactNode } from "react";
import { type Reveal, revealMatch } from "../scored/reveal";
import { useT } from "../scored/texts";
import { usePlace } from "../scored/use-place";
import { NeedsGrid } from "./needs-grid";
import { needsOf } from "./needs-of";
import { type Night, useNight } from "./night";

/** Where each result of a locked match would leave me in the table. */
export function WhatINeed({
  jornada,
  matchId,
}: Pick<Reveal, "jornada"> & { readonly matchId: string }): ReactNode {
  return <Loaded from={useNight(jornada)}>{(night) => <Needs night={night} matchId={matchId} />}</Loaded>;
}

const Needs = memo(function Needs({
  night,
  matchId,
}: {
  readonly night: Night;
  readonly matchId: string;
}): ReactNode {
  const t = useT();
  const place = usePlace();
  const { pick: kind } = useSeason();
  const { jornada, sheet, players, myId } = night;
  const match = jornada.matches.find(({ id }) => id === matchId);
  const revealed = match && revealMatch(night, match);
  if (!myId || !revealed || revealed.crowd.length === 0 || !isUnplayed(match)) return null;

  const { pick } = revealed.lineAt(players.findIndex(({ id }) => id === myId));
  const rankIf = rankByResult(night, { ...asItStands(jornada), sheet }, matchId, myId);
  const needs = needsOf(rankIf, kind, liveScore(match), pick);
  const { verdict, best, now } = needs;
  const score =
    kind === "outcome" ? t("need.sign", { sign: outcomeOf(best.result) }) : formatScore(best.result);

  return (
    <Card>
      <div>
        <TitleRow>
          <h2>{t("need.title")}</h2>
          <Note>{t("need.now", { place: place(now) })}</Note>
        </TitleRow>
        <output>
          <strong>
            {verdict === "same"
              ? t(`need.same.${kind}`, { place: place(best.rank) })
              : t(`need.${verdict}`, { score, place: place(best.rank) })}
          </strong>
        </output>
      </div>
      {verdict !== "same" && <NeedsGrid match={match} kind={kind} needs={needs} />}
      {jornada.matches.some((other) => other !== match && liveScore(other)) && (
        <Note>{t("need.othersLive")}</Note>
      )}
    </Card>
  );
});
