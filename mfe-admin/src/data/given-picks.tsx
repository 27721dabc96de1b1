import { fullName, type PicksImport } from "@quiniela/domain";
import { allLoaded, useFetched, useHost, useJornadas, usePlayers, useSeason, useStore } from "@quiniela/host";
import { ImportError, type PicksChoices, type PicksTarget } from "@quiniela/importers/picks";
import type { Layouts } from "@quiniela/importers/portable";
import { type ReactNode, useState } from "react";
import { fetchImportMemory, rememberLayouts } from "../commands/imports";
import { fetchPickedJornadas, importPicks } from "../commands/picks-import";
import { LeftOut } from "../import/columns/left-out";
import { useTableAnswers } from "../import/columns/use-table-answers";
import { ReadFailure } from "../import/problems";
import { ReadingProgress } from "../import/reader/reading-progress";
import type { StartReader } from "../import/reader/start-worker";
import { useReader } from "../import/reader/use-reader";
import type { Given } from "../import/source-box";
import { useT } from "../texts";
import { LastLoaded } from "../typing/last-loaded";
import { PickColumns } from "./pick-columns";
import { PicksPreview } from "./picks-preview";

interface GivenPicksProps extends Pick<Given, "content"> {
  readonly startReader?: StartReader;
  readonly onDone: () => void;
}

/** Fetches what the season knows, and applies the import. */
export function GivenPicks({ onDone, ...given }: GivenPicksProps): ReactNode {
  const t = useT();
  const host = useHost();
  const jornadas = useJornadas();
  // A player's pick changes no revision, so a refusal is the first news of it.
  const [refusals, setRefusals] = useState(0);
  const version = [refusals, ...jornadas.map(({ id, revision }) => `${id} ${revision}`)].join();
  const facts = allLoaded([
    usePlayers(),
    useStore(host.pool.members),
    useFetched(() => Promise.all([fetchPickedJornadas(host), fetchImportMemory(host)]), version),
  ]);

  async function apply(request: PicksImport): Promise<void> {
    await importPicks(host, request).catch((error: unknown) => {
      setRefusals(refusals + 1);
      throw error;
    });
    host.notify({ tone: "success", text: t("pickImport.done") });
    onDone();
  }

  return (
    <LastLoaded from={facts}>
      {([players, members, [{ pickedIds }, { aliases, layouts }]]) => {
        const viewers = members.flatMap((one) =>
          one.isViewer ? [{ id: one.id, fullName: fullName(one) }] : [],
        );
        const target = { jornadas, players, viewers, pickedIds, aliases };
        return <PicksSteps {...given} target={target} layouts={layouts} onApply={apply} />;
      }}
    </LastLoaded>
  );
}

interface PicksStepsProps extends Omit<GivenPicksProps, "onDone"> {
  readonly target: PicksTarget;
  readonly layouts?: Layouts;
  readonly onApply: (request: PicksImport) => Promise<void>;
}

/** From a source to its preview, by way of the columns where they are in doubt. */
function PicksSteps({ content, startReader, target, layouts, onApply }: PicksStepsProps): ReactNode {
  const t = useT();
  const host = useHost();
  const asking = useTableAnswers(layouts, (given) =>
    rememberLayouts(host, given, t("columns.notRemembered")),
  );
  const [choices, setChoices] = useState<PicksChoices>({});
  const reader = useReader("picks", content, { shape: useSeason().pick, ...asking.answers }, startReader);
  const { reading, error } = reader;
  const account = error instanceof ImportError ? error.account : reading?.account;

  if (reader.isCancelled || reader.version === 0) return <ReadingProgress reader={reader} />;
  if (account?.tables.length && (asking.isAsking(account) || !reading)) {
    return <PickColumns account={account} asking={asking} reader={reader} />;
  }
  if (!reading) return <ReadFailure error={error} />;
  return (
    <>
      <LeftOut account={account} onReview={asking.open} />
      <PicksPreview
        key={reader.version}
        reading={reading}
        target={target}
        choices={choices}
        isStale={reader.isBusy}
        onChoose={setChoices}
        onApply={onApply}
      />
    </>
  );
}
