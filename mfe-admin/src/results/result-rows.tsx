import { type Match, readTyped, typedFrom } from "@quiniela/domain";
import { Fixture, formatScore, ScoreBoxes, useMatchName } from "@quiniela/game-ui";
import { sameScore } from "@quiniela/scoring-engine";
import { Badge, Button, Card, Note } from "@quiniela/ui";
import { type ReactNode, useId } from "react";
import { useT } from "../texts";
import styles from "./result-rows.module.css";
import { type TypedResults, withBoxes } from "./typed-results";

interface ResultRowsProps {
  readonly matches: readonly Match[];
  readonly typed: TypedResults;
  /** The half-filled matches that a save left out. */
  readonly flagged: readonly Match[];
  /** They are predictions, which a postponed match takes like any other. */
  readonly arePicks?: boolean;
  readonly onChange: (typed: TypedResults) => void;
}

export function ResultRows({ matches, typed, flagged, arePicks, onChange }: ResultRowsProps): ReactNode {
  const t = useT();
  const matchName = useMatchName();
  const hintId = useId();
  return (
    <>
      <Card isFlush className={styles.rows}>
        <ul>
          {matches.map((match, index) => {
            const boxes = typed[match.id] ?? typedFrom(match.result);
            const score = readTyped(boxes);
            const isSaved = score !== "half" && sameScore(score, match.result);
            const isSkipped = !arePicks && isSaved && Boolean(match.result ?? match.status);
            const change = t(isSaved ? "results.clear" : "results.undo");
            return (
              <li key={match.id} data-awaited={!isSkipped}>
                <Fixture match={match}>
                  <ScoreBoxes
                    match={match}
                    value={boxes}
                    isSaved={isSaved && score !== null}
                    isSkipped={isSkipped}
                    isIncomplete={flagged.includes(match)}
                    describedBy={index === 0 ? hintId : undefined}
                    onChange={(value) => onChange(withBoxes(typed, match, value))}
                  />
                </Fixture>
                <div className={styles.notes}>
                  {match.status && <Badge tone="outcome">{t(`status.${match.status}`)}</Badge>}
                  {match.result && !isSaved && (
                    <Note>{t("results.was", { score: formatScore(match.result) })}</Note>
                  )}
                  {match.result && (
                    <Button
                      variant="quiet"
                      aria-label={`${change}: ${matchName(match)}`}
                      onClick={() =>
                        onChange(withBoxes(typed, match, typedFrom(isSaved ? undefined : match.result)))
                      }
                    >
                      {change}
                    </Button>
                  )}
                </div>
              </li>
            );
          })}
        </ul>
      </Card>
      <Note id={hintId}>{t("common.goalsHint")}</Note>
    </>
  );
}
