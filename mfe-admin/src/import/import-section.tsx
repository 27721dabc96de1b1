import { REMOTE_PATHS } from "@quiniela/domain";
import { Loaded, useFetched, useHost, useJornadas, useSeason } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { applyImport, fetchImportMemory } from "../commands/imports";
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

  return (
    <>
      <SourceBox
        label={t("import.box")}
        hint={t("import.formats")}
        example={t("import.example")}
        onGive={setGiven}
      />
      {given && (
        <Loaded from={memory}>
          {(remembered) => (
            <ImportSteps
              key={given.id}
              given={given}
              minutes={season.minutes}
              target={{ ...remembered, jornadas, types: season.ruleset.types, now: host.pool.now() }}
              onApply={async (read, choices) => {
                await applyImport(host, { seasonId: season.id, revisions, jornadas: read, choices });
                host.notify({ tone: "success", text: t("import.done") });
                host.navigate(`${REMOTE_PATHS.admin}/jornadas`);
              }}
            />
          )}
        </Loaded>
      )}
    </>
  );
}
