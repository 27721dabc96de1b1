import type { Season } from "@quiniela/domain";
import {
  type Change,
  type Choices,
  type ImportTarget,
  isWritten,
  type JornadaPlan,
  planImport,
  type Reading,
} from "@quiniela/importers/portable";
import { Button, Callout, FormActions, Note, Stack } from "@quiniela/ui";
import type { ReactNode } from "react";
import { RowList } from "../row-list/row-list";
import { useT } from "../texts";
import { ApplyBar } from "./apply-bar";
import { DoubtfulScores } from "./doubtful-scores";
import styles from "./import.module.css";
import { JornadaRow } from "./jornada-row";
import { LockHint } from "./lock-hint";
import { OtherSeasonHint } from "./other-season-hint";
import { Problems } from "./problems";
import { ShortNames } from "./short-names";
import { StepTitle } from "./step-title";

interface PreviewProps {
  readonly reading: Reading;
  readonly target: ImportTarget;
  readonly minutes: Season["minutes"];
  readonly choices: Choices;
  readonly onChoose: (choices: Choices) => void;
  /** The source is being read again, so this is not yet what would be applied. */
  readonly isBusy?: boolean;
  /** What the reading did not use. */
  readonly leftOut?: ReactNode;
  /** These go back a step, and are left out where that step had nothing to ask. */
  readonly onReviewDates?: () => void;
  readonly onReviewNames?: () => void;
  readonly onReviewMeetings?: () => void;
  readonly onApply: () => Promise<void>;
}

/** What an import would do. It follows the season live, and nothing is stored until it is applied. */
export function Preview({
  reading,
  target,
  minutes,
  choices,
  onChoose,
  onApply,
  isBusy,
  leftOut,
  ...back
}: PreviewProps): ReactNode {
  const t = useT();
  const plan = planImport(reading.jornadas, target, choices);
  const choose = (more: Choices) => onChoose({ ...choices, ...more });

  const reviews = [
    ["preview.reviewDates", back.onReviewDates],
    ["preview.reviewNames", back.onReviewNames],
    ["preview.reviewMeetings", back.onReviewMeetings],
  ] as const;

  const matches = plan.jornadas.flatMap((jornada) => jornada.matches);
  const count = (change: Change) => matches.filter((match) => match.change === change).length;
  const waiting = plan.jornadas.filter((jornada) => jornada.change === "new" && !isWritten(jornada)).length;
  const kept = matches.filter(({ overruledScore }) => overruledScore).length;
  const unconfirmed = matches.filter(
    ({ key, doubtfulScore }) => doubtfulScore && !choices.scores?.[key],
  ).length;
  const hasWork = plan.jornadas.some(isWritten) || plan.aliases.length > 0;

  // A new type does not count, or choosing one would move its row from under the pointer.
  const isFolded = ({ matches: own, before, date, clashes }: JornadaPlan) =>
    before?.date === date && clashes.length === 0 && own.every(({ change }) => change === "unchanged");
  const folded = plan.jornadas.filter(isFolded);
  const shown = plan.jornadas.filter((jornada) => !isFolded(jornada));
  const rowOf = (jornada: JornadaPlan) => (
    <JornadaRow
      key={jornada.key}
      jornada={jornada}
      types={target.types}
      choices={choices}
      onChoose={choose}
    />
  );

  return (
    <div className={styles.preview}>
      <Stack>
        <StepTitle>{t("preview.title")}</StepTitle>
        <OtherSeasonHint reading={reading} target={target} />
        <output>
          {t("preview.summary", { added: count("new"), changed: count("changed"), same: count("unchanged") })}
        </output>
        {reading.undrawn > 0 && <Note>{t("preview.undrawn", { count: reading.undrawn })}</Note>}
        {plan.skipped.length > 0 && <Note>{t("competition.skipped", { count: plan.skipped.length })}</Note>}
        {kept > 0 && <Note>{t("preview.kept", { count: kept })}</Note>}
        {waiting > 0 && <Callout tone="warning">{t("preview.waiting", { count: waiting })}</Callout>}
        <LockHint plan={plan} />
      </Stack>
      {leftOut}
      <Problems problems={reading.problems} counts={reading.counts} />
      <DoubtfulScores
        jornadas={plan.jornadas}
        minutes={minutes}
        confirmed={choices.scores}
        onChange={(scores) => choose({ scores })}
      />
      {shown.length > 0 && <RowList>{shown.map(rowOf)}</RowList>}
      {folded.length > 0 && (
        <details className={styles.more}>
          <summary>{t("preview.folded", { count: folded.length })}</summary>
          <RowList>{folded.map(rowOf)}</RowList>
        </details>
      )}
      <ShortNames
        plan={plan}
        shortNames={choices.shortNames}
        onChange={(shortNames) => choose({ shortNames })}
      />
      {!hasWork && waiting === 0 && <Callout>{t("preview.nothing")}</Callout>}
      {reviews.some(([, onReview]) => onReview) && (
        <FormActions>
          {reviews.map(
            ([label, onReview]) =>
              onReview && (
                <Button key={label} variant="quiet" onClick={onReview}>
                  {t(label)}
                </Button>
              ),
          )}
        </FormActions>
      )}
      <ApplyBar hasWork={hasWork && !isBusy} unconfirmed={unconfirmed} plan={plan} onApply={onApply} />
    </div>
  );
}
