import { useHost, useSeason } from "@quiniela/host";
import type { Choices, ReadJornada } from "@quiniela/importers/portable";
import { REMOTE_PATHS } from "@quiniela/site";
import { type ReactNode, useState } from "react";
import { applyImport, rememberLayouts } from "../commands/imports";
import { CompetitionCard } from "../competition/competition-card";
import { FeedSection } from "../feed/feed-section";
import { ImportSteps } from "../import/import-steps";
import { type Given, SourceBox } from "../import/source-box";
import { useImportTarget } from "../import/use-import-target";
import { useT } from "../texts";
import { LastLoaded } from "../typing/last-loaded";

/** `onDone` is for the first run, which has just offered the list, and has a next step of its own. */
export default function ImportSection({ onDone }: { readonly onDone?: () => void }): ReactNode {
  const t = useT();
  const host = useHost();
  const season = useSeason();
  const [given, setGiven] = useState<Given>();
  const { target, revisions } = useImportTarget();

  async function apply(read: readonly ReadJornada[], choices: Choices): Promise<void> {
    await applyImport(host, { seasonId: season.id, revisions, jornadas: read, choices });
    host.notify({ tone: "success", text: t("import.done") });
    if (onDone) onDone();
    else host.navigate(`${REMOTE_PATHS.admin}/jornadas`);
  }

  return (
    <>
      <SourceBox
        label={t("import.box")}
        hint={t("import.formats")}
        example={t("import.example")}
        onGive={setGiven}
      />
      {given ? (
        <LastLoaded from={target}>
          {(loaded) => (
            <ImportSteps
              // Pasted text keeps its answers while it is edited.
              key={typeof given.content === "string" ? "text" : given.id}
              onRemember={(layouts) => rememberLayouts(host, layouts, t("columns.notRemembered"))}
              given={given}
              minutes={season.minutes}
              target={loaded}
              onApply={apply}
            />
          )}
        </LastLoaded>
      ) : (
        <>
          {!onDone && target.status === "ready" && <CompetitionCard listed={target.value.competition} />}
          <FeedSection target={target} onApply={apply} />
        </>
      )}
    </>
  );
}
