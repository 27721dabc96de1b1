import type { Jornada } from "@quiniela/domain";
import { ScoreText } from "@quiniela/game-ui";
import { useHost } from "@quiniela/host";
import { Card, Empty, IconButton, icons, Loaded, Note, useJornadaName, useTranslator } from "@quiniela/ui";
import type { ReactNode } from "react";
import { SubPage } from "../navigation/sub-page";
import { recapPath } from "../paths";
import { type SeasonWithSheets, useSeasonWithSheets } from "../season/use-season-with-sheets";
import { HighlightList } from "./highlight-list";
import styles from "./recap.module.css";
import { recappedJornadas } from "./season-recap";
import { ShareButtons } from "./share-buttons";
import { TextsProvider, useT } from "./texts";
import { useWordedRecap } from "./use-worded-recap";

/** The recap of one jornada, or with no id of the latest. */
export default function RecapPage({ jornadaId }: { readonly jornadaId: string }): ReactNode {
  const { language } = useTranslator();
  return (
    <TextsProvider language={language}>
      <Recaps jornadaId={jornadaId} />
    </TextsProvider>
  );
}

function Recaps({ jornadaId }: { jornadaId: string }): ReactNode {
  const t = useT();
  const loading = useSeasonWithSheets();
  return (
    <SubPage title={t("recap.title")} back={t("standings.title")}>
      <Loaded from={loading}>
        {(season) => {
          const jornadas = recappedJornadas(season);
          const jornada = jornadaId ? jornadas.find(({ id }) => id === jornadaId) : jornadas.at(-1);
          if (!jornada) return <Empty icon={icons.calendar}>{t("recap.none")}</Empty>;
          return (
            <>
              <Pager jornadas={jornadas} current={jornada} />
              <FullRecap season={season} jornada={jornada} />
            </>
          );
        }}
      </Loaded>
    </SubPage>
  );
}

function Pager({ jornadas, current }: { jornadas: readonly Jornada[]; current: Jornada }): ReactNode {
  const t = useT();
  const nameOf = useJornadaName();
  const { navigate } = useHost();
  const arrow = (step: 1 | -1, icon: string, label: string) => {
    const target = jornadas[jornadas.indexOf(current) + step];
    const go = () => target && navigate(recapPath(target.id));
    return <IconButton isRepeatable icon={icon} label={label} aria-disabled={!target} onClick={go} />;
  };
  return (
    <div className={styles.pager}>
      {arrow(-1, icons.chevronLeft, t("recap.previous"))}
      <h2 aria-live="polite">{nameOf(current)}</h2>
      {arrow(1, icons.chevronRight, t("recap.next"))}
    </div>
  );
}

function FullRecap({ season, jornada }: { season: SeasonWithSheets; jornada: Jornada }): ReactNode {
  const recap = useWordedRecap(season, jornada);
  return (
    <>
      <Card>
        <HighlightList highlights={recap.highlights} />
      </Card>
      {recap.top.length > 0 && (
        <Card>
          <h3>{recap.topLabel}</h3>
          <ul className={styles.top}>
            {recap.top.map(({ rank, names, points }) => (
              <li key={rank}>
                <ScoreText>{rank}</ScoreText> <span>{names}</span> <ScoreText>{points}</ScoreText>
              </li>
            ))}
          </ul>
        </Card>
      )}
      {recap.caveat && <Note>{recap.caveat}</Note>}
      <ShareButtons recap={recap} jornadaId={jornada.id} />
    </>
  );
}
