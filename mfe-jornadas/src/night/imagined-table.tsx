import { asItStands, readTyped, swingsOf, type TypedScore } from "@quiniela/domain";
import { ScoreText } from "@quiniela/game-ui";
import { isUnplayed, rankPlayers, type ScorableMatch, tallyJornada } from "@quiniela/scoring-engine";
import { Badge, Movement, Note, ShowMore, TitleRow, useLongList, useMovementWords } from "@quiniela/ui";
import { memo, type ReactNode, useId, useMemo } from "react";
import { useT } from "../scored/texts";
import { usePlace } from "../scored/use-place";
import styles from "./imagined-table.module.css";
import type { Night } from "./night";

const ROWS_AT_A_TIME = 10;

/** What is in the boxes, by match id. */
export type Imagined = Readonly<Record<string, TypedScore>>;

/** The table that imagined scores would make, and how each player would move from where they now stand. */
export const ImaginedTable = memo(function ImaginedTable({
  night,
  imagined,
}: {
  readonly night: Night;
  readonly imagined: Imagined;
}): ReactNode {
  const t = useT();
  const place = usePlace();
  const movementWords = useMovementWords();
  const titleId = useId();
  const standing = useMemo(() => tableIf(night, {}), [night]);
  const rows = useMemo(() => tableIf(night, imagined), [night, imagined]);
  const swings = swingsOf(standing, rows);
  const list = useLongList(rows, ROWS_AT_A_TIME, ({ id }) => id === night.myId);
  const mine = rows.find(({ id }) => id === night.myId);

  return (
    <div className={styles.table}>
      <TitleRow>
        <h3 id={titleId}>{t("imagine.table")}</h3>
        {mine && <output>{t("imagine.myPlace", { place: place(mine.rank) })}</output>}
      </TitleRow>
      <ol aria-labelledby={titleId}>
        {list.visible.map(({ id, rank, name, score }) => (
          <li key={id}>
            <ScoreText>{rank}</ScoreText>{" "}
            <span className={styles.name}>
              <bdi>{name}</bdi> {id === night.myId && <Badge tone="solid">{t("common.you")}</Badge>}
            </span>{" "}
            <span>
              <Movement places={swings[id]?.places ?? 0} words={movementWords} />
            </span>{" "}
            <Note>{t("common.points", { count: score })}</Note>
          </li>
        ))}
      </ol>
      <ShowMore list={list} />
    </div>
  );
});

function tableIf({ jornada, sheet, scorer, players, tallies }: Night, imagined: Imagined) {
  const unplayed = new Set(jornada.matches.filter(isUnplayed).map(({ id }) => id));
  const matches = asItStands(jornada).matches.map((match): ScorableMatch => {
    const boxes = unplayed.has(match.id) && imagined[match.id];
    const result = boxes && readTyped(boxes);
    return result && result !== "half" ? { id: match.id, result } : match;
  });
  return rankPlayers(scorer, players, [
    ...tallies,
    tallyJornada(scorer, players, { type: jornada.type, matches, sheet }),
  ]);
}
