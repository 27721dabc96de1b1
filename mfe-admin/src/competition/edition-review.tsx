import { useHost, useSeason } from "@quiniela/host";
import type { Choices, Reading } from "@quiniela/importers/portable";
import { type ReactNode, useState } from "react";
import { applyImport } from "../commands/imports";
import { ReadingSteps } from "../import/reading-steps";
import { useImportTarget } from "../import/use-import-target";
import { useT } from "../texts";
import { LastLoaded } from "../typing/last-loaded";

interface EditionReviewProps {
  readonly reading: Reading;
  readonly onDone: () => void;
}

/** The import's own steps, for what a fetched file leaves to the organiser. */
export function EditionReview({ reading, onDone }: EditionReviewProps): ReactNode {
  const t = useT();
  const host = useHost();
  const season = useSeason();
  const { target, revisions } = useImportTarget();
  const [choices, setChoices] = useState<Choices>({});
  return (
    <LastLoaded from={target}>
      {(loaded) => (
        <ReadingSteps
          reading={reading}
          target={loaded}
          minutes={season.minutes}
          choices={choices}
          onChoose={setChoices}
          onApply={async (jornadas) => {
            await applyImport(host, { seasonId: season.id, revisions, jornadas, choices });
            host.notify({ tone: "success", text: t("import.done") });
            onDone();
          }}
        />
      )}
    </LastLoaded>
  );
}
