import type { Jornada } from "@quiniela/domain";
import { mapLoadable, useInSlices } from "@quiniela/host";
import { Card, Icon, icons, Link, useTranslator } from "@quiniela/ui";
import { memo, type ReactNode, useId, useMemo } from "react";
import { recapPath } from "../paths";
import { type SeasonWithSheets, useSeasonWithSheets } from "../season/use-season-with-sheets";
import { HighlightList } from "./highlight-list";
import styles from "./recap.module.css";
import { recappedJornadas, recapSteps } from "./season-recap";
import { ShareButtons } from "./share-buttons";
import { TextsProvider, useT } from "./texts";
import { useWordedRecap } from "./use-worded-recap";

/** The last finished jornada in a few lines. The table above it already says if the season cannot be loaded. */
export default function LatestRecap(): ReactNode {
  const { language } = useTranslator();
  const season = useSeasonWithSheets();
  const latest = useInSlices(useMemo(() => mapLoadable(season, latestRecapping), [season]));
  if (latest.status !== "ready" || !latest.value) return null;
  return (
    <TextsProvider language={language}>
      <CompactRecap {...latest.value} />
    </TextsProvider>
  );
}

function latestRecapping(season: SeasonWithSheets) {
  const jornada = recappedJornadas(season).at(-1);
  return {
    steps: jornada ? recapSteps(season, jornada) : [],
    finish: () => jornada && { season, jornada },
  };
}

const CompactRecap = memo(function CompactRecap({
  season,
  jornada,
}: {
  season: SeasonWithSheets;
  jornada: Jornada;
}): ReactNode {
  const t = useT();
  const titleId = useId();
  const recap = useWordedRecap(season, jornada);
  return (
    <section aria-labelledby={titleId}>
      <Card>
        <h2 id={titleId}>
          <Link className={styles.more} href={recapPath(jornada.id)}>
            {t("recap.titleOf", { jornada: recap.title })}
            <Icon path={icons.chevronRight} />
          </Link>
        </h2>
        <HighlightList highlights={recap.highlights} isCompact />
        <ShareButtons recap={recap} jornadaId={jornada.id} />
      </Card>
    </section>
  );
});
