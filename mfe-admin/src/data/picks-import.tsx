import { useSeason } from "@quiniela/host";
import { Note } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import type { StartReader } from "../import/reader/start-worker";
import { type Given, SourceBox } from "../import/source-box";
import { useT } from "../texts";
import { GivenPicks } from "./given-picks";

/** Files are read in a worker, unless `startReader` is given. */
export function PicksImport({ startReader }: { readonly startReader?: StartReader }): ReactNode {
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
      {given && (
        <GivenPicks
          // Pasted text keeps its answers while it is edited.
          key={typeof given.content === "string" ? "text" : `file ${given.id}`}
          content={given.content}
          startReader={startReader}
          onDone={startOver}
        />
      )}
    </>
  );
}
