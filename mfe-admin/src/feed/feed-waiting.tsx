import type { ScoreChanges, Season } from "@quiniela/domain";
import type { Choices, ImportTarget, Reading, ReadJornada } from "@quiniela/importers/portable";
import { Button, Callout, Card, FormActions, Note, Stack } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import styles from "../import/import.module.css";
import { ReadingSteps } from "../import/reading-steps";
import { useT } from "../texts";
import { LeaveGuard } from "../typing/leave-guard";
import { waitingIn } from "./waiting-in";
import { WaitingScore } from "./waiting-score";

interface FeedWaitingProps {
  readonly reading: Reading;
  readonly target: ImportTarget;
  readonly minutes: Season["minutes"];
  readonly onConfirm: (jornadaId: string, scores: ScoreChanges) => Promise<void>;
  readonly onApply: (jornadas: readonly ReadJornada[], choices: Choices) => Promise<void>;
}

/** What a sync leaves to an admin. A score takes one tap, and the rest goes through the import's own steps. */
export function FeedWaiting({ reading, target, minutes, onConfirm, onApply }: FeedWaitingProps): ReactNode {
  const t = useT();
  // A review keeps the reading that it began with, since its choices are keyed by it.
  const [review, setReview] = useState<{ reading: Reading; choices: Choices }>();
  if (review) {
    const close = () => setReview(undefined);
    return (
      <>
        <ReadingSteps
          {...review}
          target={target}
          minutes={minutes}
          onChoose={(choices) => setReview({ ...review, choices })}
          onApply={(read, choices) => onApply(read, choices).then(close)}
        />
        <Button variant="quiet" onClick={close}>
          {t("common.cancel")}
        </Button>
        <LeaveGuard hasTyping={Object.keys(review.choices).length > 0} />
      </>
    );
  }

  const { isOtherSeason, doubts, names, leftOut } = waitingIn(reading, target);
  const problems = reading.problems.length;

  return (
    <>
      {doubts.length > 0 && (
        <Stack>
          <h4>{t("doubts.title", { count: doubts.length })}</h4>
          <Note>{t("doubts.why", { minutes })}</Note>
          <Card isFlush>
            <ul className={styles.doubts}>
              {doubts.map(({ match, score, jornada }) => (
                <WaitingScore
                  key={match.id}
                  match={match}
                  score={score}
                  jornadaName={jornada.name}
                  onConfirm={(confirmed) => onConfirm(jornada.key, { [match.id]: confirmed })}
                />
              ))}
            </ul>
          </Card>
        </Stack>
      )}
      {(isOtherSeason || names + leftOut + problems > 0) && (
        <Stack>
          {isOtherSeason && <Callout tone="warning">{t("feed.otherSeason")}</Callout>}
          {names > 0 && <Callout tone="warning">{t("feed.names", { count: names })}</Callout>}
          {names === 0 && leftOut > 0 && <Callout>{t("feed.leftOut", { count: leftOut })}</Callout>}
          {problems > 0 && <Callout tone="warning">{t("problems.count", { count: problems })}</Callout>}
          <FormActions>
            <Button onClick={() => setReview({ reading, choices: {} })}>{t("feed.review")}</Button>
          </FormActions>
        </Stack>
      )}
    </>
  );
}
