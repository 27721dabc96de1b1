import type { Season } from "@quiniela/domain";
import { MAX_PICKS_BYTES, type PicksReading, readPicks } from "@quiniela/importers/picks";
import { allLoaded, Note, useFetched, useHost, useJornadas, usePlayers, useSeason } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { fetchImportMemory } from "../commands/imports";
import { fetchPickedJornadas, importPicks } from "../commands/picks-import";
import { ReadFailure } from "../import/problems";
import { type Given, SourceBox } from "../import/source-box";
import { useT } from "../texts";
import { LastLoaded } from "../typing/last-loaded";
import { PicksPreview } from "./picks-preview";

export function PicksImport(): ReactNode {
  const t = useT();
  const { pick } = useSeason();
  const [given, setGiven] = useState<Given>();
  const [imports, setImports] = useState(0);

  function startOver(): void {
    setGiven(undefined);
    setImports(imports + 1);
  }

  return (
    <>
      <h3>{t("pickImport.title")}</h3>
      <Note>{t("pickImport.hint")}</Note>
      <SourceBox
        key={imports}
        label={t("pickImport.box")}
        hint={t("pickImport.layouts")}
        example={t(`pickImport.example.${pick}`)}
        onGive={setGiven}
      />
      {given && <GivenPicks key={`given ${given.id}`} content={given.content} onDone={startOver} />}
    </>
  );
}

function GivenPicks({ content, onDone }: Pick<Given, "content"> & { onDone: () => void }): ReactNode {
  const t = useT();
  const host = useHost();
  const jornadas = useJornadas();
  const { pick } = useSeason();
  // A player's pick changes no revision, so a refusal is the first news of it.
  const [refusals, setRefusals] = useState(0);
  const version = [refusals, ...jornadas.map(({ id, revision }) => `${id} ${revision}`)].join();
  const facts = allLoaded([
    useFetched(() => read(content, pick), pick),
    usePlayers(),
    useFetched(() => Promise.all([fetchPickedJornadas(host), fetchImportMemory(host)]), version),
  ]);

  return (
    <LastLoaded from={facts}>
      {([outcome, players, [{ pickedIds }, { aliases }]]) =>
        "error" in outcome ? (
          <ReadFailure error={outcome.error} />
        ) : (
          <PicksPreview
            reading={outcome}
            jornadas={jornadas}
            players={players}
            pickedIds={pickedIds}
            aliases={aliases}
            onApply={async (request) => {
              await importPicks(host, request).catch((error: unknown) => {
                setRefusals(refusals + 1);
                throw error;
              });
              host.notify({ tone: "success", text: t("pickImport.done") });
              onDone();
            }}
          />
        )
      }
    </LastLoaded>
  );
}

async function read(
  content: Given["content"],
  shape: Season["pick"],
): Promise<PicksReading | { error: unknown }> {
  try {
    if (typeof content === "string") return await readPicks(content, shape);
    return await readPicks(new Uint8Array(await content.slice(0, MAX_PICKS_BYTES + 1).arrayBuffer()), shape);
  } catch (error) {
    return { error };
  }
}
