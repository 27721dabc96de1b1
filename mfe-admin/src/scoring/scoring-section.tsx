import { useFetched, useHost, useJornadas, useSeason, useStore } from "@quiniela/host";
import { Failed, Stack, useTranslator } from "@quiniela/ui";
import { type ReactNode, useMemo } from "react";
import { changeRuleset } from "../commands/rulesets";
import { Replay } from "./replay";
import { ScoringForm } from "./scoring-form";
import { TextsProvider, useT } from "./texts";

/** The editor of the season's ruleset. It brings its own texts. */
export default function ScoringSection(): ReactNode {
  return (
    <TextsProvider language={useTranslator().language}>
      <Scoring />
    </TextsProvider>
  );
}

function Scoring(): ReactNode {
  const t = useT();
  const host = useHost();
  const season = useSeason();
  const jornadas = useJornadas();
  const usedTypes = useMemo(() => jornadas.map(({ type }) => type), [jornadas]);
  const installed = useStore(host.pool.plugins);
  const loading = useFetched(host.pool.loadAllRules, season.id);

  return (
    <Stack>
      {loading.status === "failed" && <Failed onRetry={loading.retry}>{t("scoring.rulesFailed")}</Failed>}
      <ScoringForm
        key={season.id}
        inForce={season.ruleset}
        pick={season.pick}
        usedTypes={usedTypes}
        installed={installed}
        replay={(change) => <Replay change={change} />}
        onSave={async (change) => {
          await changeRuleset(host, season.id, change);
          host.notify({ tone: "success", text: t("scoring.done") });
        }}
      />
    </Stack>
  );
}
