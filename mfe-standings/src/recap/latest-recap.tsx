import type { Jornada } from "@quiniela/domain";
import { Card, Icon, icons, Link, useTranslator } from "@quiniela/ui";
import { memo, type ReactNode, useId } from "react";
import { recapPath } from "../page/paths";
import { type SeasonWithSheets, useSeasonWithSheets } from "../page/use-season-with-sheets";
import { HighlightList } from "./highlight-list";
import styles from "./recap.module.css";
import { recappedJornadas } from "./season-recap";
import { ShareButtons } from "./share-buttons";
import { TextsProvider, useT } from "./texts";
import { useWordedRecap } from "./use-worded-recap";

/** The last finished jornada in a few lines. The table above it already says if the season cannot be loaded. */
export default function LatestRecap(): ReactNode {
  const { language } = useTranslator();
  const season = useSeasonWithSheets();
  const jornada = season.status === "ready" && recappedJornadas(season.value).at(-1);
  if (!jornada) return null;
  return (
    <TextsProvider language={language}>
      <CompactRecap season={season.value} jornada={jornada} />
    </TextsProvider>
  );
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
