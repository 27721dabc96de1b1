import { presetOf } from "@quiniela/domain";
import type { Reading } from "@quiniela/importers/portable";
import { Button, Callout, ErrorCallout, Form, useAction } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { OpenfootballCredit } from "../competition/openfootball-notes";
import { useT } from "../texts";
import { LeaveGuard } from "../typing/leave-guard";
import { CompetitionList } from "./competition-list";
import { isBarred, leavingJornadas, type Selection, type Standing, selectListed } from "./selection";
import { SelectionDetails } from "./selection-details";
import { StepBar } from "./step-frame";
import { useEdition } from "./use-edition";

interface CompetitionFormProps {
  readonly standing: Standing;
  /** With no `reading`, the matches are to come from the organiser's own source. */
  readonly onSettle: (selection: Selection, standing: Standing, reading?: Reading) => Promise<void>;
}

/** Nothing is chosen for a season that has not chosen, so openfootball hears nothing until a tap. */
export function CompetitionForm({ standing, onSettle }: CompetitionFormProps): ReactNode {
  const t = useT();
  const [untouched] = useState(() => storedSelection(standing));
  const [selection, setSelection] = useState(untouched);
  const edition = useEdition(selection?.competition);
  const settle = useAction(onSettle);

  const isFetching = edition?.status === "loading";
  const reading = edition?.status === "ready" ? edition.value : undefined;
  const isTooLate = selection && isBarred(selection, standing);
  const leaving = selection && !isTooLate ? leavingJornadas(selection, standing).length : 0;
  const action = isFetching ? "start.fetching" : selection && !reading ? "start.ownSource" : "start.continue";

  return (
    <Form onSubmit={() => selection && !isFetching && settle.run(selection, standing, reading)}>
      <CompetitionList
        selection={selection}
        preset={presetOf(standing.season.ruleset)}
        onSelect={setSelection}
      >
        {selection && <SelectionDetails selection={selection} edition={edition} onChange={setSelection} />}
      </CompetitionList>
      <OpenfootballCredit />
      <StepBar>
        {isTooLate && <Callout tone="warning">{t("error.competition_fixed")}</Callout>}
        {leaving > 0 && !settle.isPending && (
          <Callout tone="warning">{t("start.leaving", { count: leaving })}</Callout>
        )}
        <ErrorCallout what={t("start.failed")} error={settle.error} />
        <Button
          type="submit"
          variant="primary"
          disabled={!selection || isTooLate}
          isBusy={isFetching || settle.isPending}
        >
          {t(action)}
        </Button>
      </StepBar>
      <LeaveGuard hasTyping={selection !== untouched} />
    </Form>
  );
}

function storedSelection({ season, stored: { competition, skipped } }: Standing): Selection | undefined {
  if (competition) return selectListed(competition, skipped);
  return skipped && { preset: presetOf(season.ruleset), skipped };
}
