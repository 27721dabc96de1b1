import { readTyped, type Season, type TypedScore, typedFrom } from "@quiniela/domain";
import { Fixture, formatMatch, ScoreBoxes } from "@quiniela/game-ui";
import type { JornadaPlan } from "@quiniela/importers/portable";
import type { Score } from "@quiniela/scoring-engine";
import { Button, Card, Checkbox, Note, Spoken, Stack, TitleRow } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "../texts";
import styles from "./import.module.css";

type Scores = Readonly<Record<string, Score>>;

interface DoubtfulScoresProps {
  readonly jornadas: readonly JornadaPlan[];
  readonly minutes: Season["minutes"];
  readonly confirmed?: Scores;
  readonly onChange: (confirmed: Scores) => void;
}

/** The scores that may hide extra time. Each is stored only once it is ticked or corrected. */
export function DoubtfulScores({
  jornadas,
  minutes,
  confirmed = {},
  onChange,
}: DoubtfulScoresProps): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState<Readonly<Record<string, TypedScore>>>({});
  const doubts = jornadas.flatMap(({ name, matches }) =>
    matches.flatMap(({ key, after, doubtfulScore }) =>
      doubtfulScore
        ? [{ key, name, match: after, boxes: typed[key] ?? typedFrom(confirmed[key] ?? doubtfulScore) }]
        : [],
    ),
  );
  if (doubts.length === 0) return null;

  /** Confirms what each pair of boxes holds. A pair that is missing or not filled in is left unconfirmed. */
  function confirm(changes: readonly { key: string; boxes?: TypedScore }[]): void {
    const scores = new Map(Object.entries(confirmed));
    for (const { key, boxes } of changes) {
      const score = boxes && readTyped(boxes);
      if (score && score !== "half") scores.set(key, score);
      else scores.delete(key);
    }
    onChange(Object.fromEntries(scores));
  }

  return (
    <Stack>
      <TitleRow>
        <h4>{t("doubts.title", { count: doubts.length })}</h4>
        {doubts.length > 1 && <Button onClick={() => confirm(doubts)}>{t("doubts.confirmAll")}</Button>}
      </TitleRow>
      <Note>{t("doubts.why", { minutes })}</Note>
      <Card isFlush>
        <ul className={styles.doubts}>
          {doubts.map(({ key, name, match, boxes }) => (
            <li key={key}>
              <Fixture match={match}>
                <ScoreBoxes
                  match={match}
                  value={boxes}
                  isSaved={key in confirmed}
                  onChange={(value) => {
                    setTyped({ ...typed, [key]: value });
                    confirm([{ key, boxes: value }]);
                  }}
                />
              </Fixture>
              <div className={styles.verdict}>
                <Note>{name}</Note>
                <Checkbox
                  label={
                    <span>
                      {t("doubts.confirm")}
                      <Spoken>: {formatMatch(match)}</Spoken>
                    </span>
                  }
                  checked={key in confirmed}
                  onChange={(isChecked) => confirm([{ key, boxes: isChecked ? boxes : undefined }])}
                />
              </div>
            </li>
          ))}
        </ul>
      </Card>
    </Stack>
  );
}
