import { REMOTE_PATHS } from "@quiniela/domain";
import type { Choices, ReadJornada } from "@quiniela/importers/portable";
import { Loaded, mapLoadable, useFetched, useHost, useJornadas, useSeason } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { applyImport, fetchImportMemory } from "../commands/imports";
import { FeedSection } from "../feed/feed-section";
import { useT } from "../texts";
import { ImportSteps } from "./import-steps";
import { type Given, SourceBox } from "./source-box";

export default function ImportSection(): ReactNode {
  const t = useT();
  const host = useHost();
  const season = useSeason();
  const jornadas = useJornadas();
  const [given, setGiven] = useState<Given>();
  const revisions = Object.fromEntries([season, ...jornadas].map(({ id, revision }) => [id, revision]));
  const memory = useFetched(() => fetchImportMemory(host), JSON.stringify(revisions));
  const target = mapLoadable(memory, (remembered) => ({
    ...remembered,
    jornadas,
    types: season.ruleset.types,
    now: host.pool.now(),
  }));

  async function apply(read: readonly ReadJornada[], choices: Choices): Promise<void> {
    await applyImport(host, { seasonId: season.id, revisions, jornadas: read, choices });
    host.notify({ tone: "success", text: t("import.done") });
    host.navigate(`${REMOTE_PATHS.admin}/jornadas`);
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
        <Loaded from={target}>
          {(loaded) => (
            <ImportSteps
              key={given.id}
              given={given}
              minutes={season.minutes}
              target={loaded}
              onApply={apply}
            />
          )}
        </Loaded>
      ) : (
        <FeedSection target={target} onApply={apply} />
      )}
    </>
  );
}
