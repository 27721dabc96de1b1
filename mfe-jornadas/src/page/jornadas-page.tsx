import { isLive } from "@quiniela/domain";
import { Slot, useHost, useJornadas, useSession, useStore } from "@quiniela/host";
import { QUESTIONS_PATH, REMOTE_PATHS } from "@quiniela/site";
import { Empty, icons, Link, onDemand, Page, Spoken } from "@quiniela/ui";
import type { ReactNode } from "react";
import { jornadaInTheNews } from "../news/last-visit";
import { placeAt } from "../paths";
import { toPredict } from "../predict/to-predict";
import { useT } from "../texts";
import { currentJornada } from "./current-jornada";
import { JornadaView } from "./jornada-view";
import styles from "./jornada-view.module.css";
import { useFirstGap } from "./use-first-gap";
import { useHeld } from "./use-held";
import { useQuestions } from "./use-questions";
import { useSteadyFocus } from "./use-steady-focus";
import { useVisit } from "./use-visit";

const MatchPage = onDemand(() => import(/* webpackChunkName: "scored" */ "../match/match-page"));
const News = onDemand(() => import(/* webpackChunkName: "scored" */ "../news/news"), null);
const QuestionsPage = onDemand(
  () => import(/* webpackChunkName: "questions" */ "../questions/questions-page"),
);

/** The remote's page: one jornada, one match of it, or the bonus questions. */
export function JornadasPage(): ReactNode {
  return useStore(useHost().path) === QUESTIONS_PATH ? <QuestionsPage /> : <Jornadas />;
}

function Jornadas(): ReactNode {
  const t = useT();
  const { pool, path } = useHost();
  const { jornadaId, matchId, isEveryone } = placeAt(useStore(path));
  const jornadas = useJornadas();
  const picks = useStore(pool.ownPicks);
  const missing = useSession().isViewer ? [] : toPredict(jornadas, picks);
  const visit = useVisit();

  const current = currentJornada(jornadas, missing, pool.now());
  const opened = useHeld(current?.id, [visit, jornadaId, jornadas.length === 0]);
  const jornada =
    jornadas.find(({ id }) => id === (jornadaId ?? opened)) ?? (jornadaId ? undefined : current);
  const match = jornada?.matches.find(({ id }) => id === matchId);
  const newsId = useHeld(jornadaInTheNews(jornadas, visit.last)?.id, [visit]);
  const news = jornadas.find(({ id }) => id === newsId);
  useFirstGap(visit, useHeld(jornada !== undefined && isLive(jornada), [visit]));
  useSteadyFocus();
  const { above, below } = useQuestions(visit);

  if (jornada && match) return <MatchPage key={match.id} jornada={jornada} match={match} />;
  if (!jornada || matchId) {
    return (
      <Page>
        <Spoken as="h1">{t("page.title")}</Spoken>
        <Slot name="jornadaListActions" />
        {above}
        <Empty icon={icons.calendar}>
          {t(jornadaId ? "page.gone" : "page.empty")}{" "}
          {jornadaId && <Link href={REMOTE_PATHS.jornadas}>{t("page.toCurrent")}</Link>}
        </Empty>
        {below}
      </Page>
    );
  }
  return (
    <JornadaView jornada={jornada} isEveryone={isEveryone} missing={missing} visit={visit} below={below}>
      <Spoken as="h1">{t("page.title")}</Spoken>
      <Slot name="jornadaListActions" />
      {above}
      {news && visit.last && (
        <div className={styles.news}>
          <News jornada={news} last={visit.last} />
        </div>
      )}
    </JornadaView>
  );
}
