import { asItStands, liveScore, type Match } from "@quiniela/domain";
import { isUnplayed, readSheet } from "@quiniela/scoring-engine";
import { rankByResult } from "@quiniela/scoring-engine/outlook";
import {
  Card,
  Fixture,
  formatMatch,
  formatScore,
  Note,
  ScoreText,
  SelectField,
  TitleRow,
} from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { NeedsGrid } from "./needs-grid";
import { needsOf } from "./needs-of";
import type { Night } from "./night";
import { useT } from "./texts";
import { usePlace } from "./use-place";

/** The grid of one match at a time: the one I chose, or else the first in play, or else the next. */
export function WhatINeed({ night, myId }: { readonly night: Night; readonly myId: string }): ReactNode {
  const t = useT();
  const place = usePlace();
  const [chosenId, setChosenId] = useState<string>();
  const { jornada, sheet } = night;
  const unplayed = jornada.matches.filter(isUnplayed);
  const match =
    unplayed.find(({ id }) => id === chosenId) ??
    unplayed.find(liveScore) ??
    unplayed.find(({ status }) => !status);
  if (!match) return null;

  const pick = readSheet(sheet, [{ id: myId }])(match.id).picks[0]?.score;
  const rankIf = rankByResult(night, { ...asItStands(jornada), sheet }, match.id, myId);
  const live = liveScore(match);
  const needs = needsOf(rankIf, live, pick);

  return (
    <Card>
      <h3>{t("need.title")}</h3>
      {unplayed.length > 1 && (
        <SelectField
          label={t("need.match")}
          value={match.id}
          options={unplayed.map((option) => ({ value: option.id, label: labelOf(option) }))}
          onChange={setChosenId}
        />
      )}
      <Fixture match={match}>
        <ScoreText isLarge>{live ? formatScore(live) : "–"}</ScoreText>
      </Fixture>
      <TitleRow>
        <p>{pick ? t("need.myPick", { score: formatScore(pick) }) : t("need.noPick")}</p>
        <Note>{t("need.now", { place: place(needs.now) })}</Note>
      </TitleRow>
      <NeedsGrid match={match} needs={needs} />
      {unplayed.some((other) => other !== match && liveScore(other)) && <Note>{t("need.othersLive")}</Note>}
    </Card>
  );
}

function labelOf(match: Match): string {
  const live = liveScore(match);
  return live ? `${formatMatch(match)} (${formatScore(live)})` : formatMatch(match);
}
