import { Refusal } from "@quiniela/domain";
import { allLoaded, useFetched, useHost, useJornadas, useSeason } from "@quiniela/host";
import type { Reading } from "@quiniela/importers/portable";
import { Button, onDemand } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { chooseCompetition } from "../commands/competition";
import { fetchImportMemory } from "../commands/imports";
import { deleteJornada } from "../commands/jornadas";
import { fetchPickedJornadas } from "../commands/picks-import";
import { setUpSeason } from "../commands/seasons";
import { EditionReview } from "../competition/edition-review";
import { importWhatIsClear } from "../competition/import-what-is-clear";
import { useT } from "../texts";
import { LastLoaded } from "../typing/last-loaded";
import { CompetitionForm } from "./competition-form";
import { isBarred, leavingJornadas, type Selection, type Standing, seasonChanges } from "./selection";
import type { StepProps } from "./step-frame";

const ImportSection = onDemand(() => import("../sources/import-section"));

export function CompetitionStep({ onDone }: StepProps): ReactNode {
  const t = useT();
  const host = useHost();
  const season = useSeason();
  const jornadas = useJornadas();
  const memory = useFetched(() => fetchImportMemory(host), `${season.id} ${season.revision}`);
  const picked = useFetched(() => fetchPickedJornadas(host), season.id);
  const [next, setNext] = useState<Reading | "own source">();

  if (next === "own source") {
    return (
      <>
        <ImportSection onDone={onDone} />
        <Button onClick={onDone}>{t("start.later")}</Button>
      </>
    );
  }
  if (next) return <EditionReview reading={next} onDone={onDone} />;

  /** Every part of it is safe to repeat, so a failure halfway is mended by another tap. */
  async function settle(selection: Selection, standing: Standing, reading?: Reading): Promise<void> {
    const { competition, skipped } = selection;
    // Someone may have predicted since the screen was drawn.
    const latest = { ...standing, ...(await fetchPickedJornadas(host)) };
    if (isBarred(selection, latest)) throw new Refusal("competition_fixed");
    for (const { id } of leavingJornadas(selection, latest)) await deleteJornada(host, id);
    await setUpSeason(host, season.id, seasonChanges(selection, latest, reading?.jornadas));
    await chooseCompetition(host, { competition, skipped });
    if (!reading) setNext("own source");
    else if ((await importWhatIsClear(host, reading)).needsReview) setNext(reading);
    else onDone();
  }

  return (
    <LastLoaded from={allLoaded([memory, picked])}>
      {([stored, { pickedIds }]) => (
        <CompetitionForm standing={{ season, jornadas, pickedIds, stored }} onSettle={settle} />
      )}
    </LastLoaded>
  );
}
