import { ScoringBoundary } from "@quiniela/game-ui";
import { Slot, useScorer, useSeason } from "@quiniela/host";
import { Button, Card, Icon, icons, Note, Page, Stack, useTranslator } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { ExamplesCard } from "./examples-card";
import { HouseCard } from "./house-card";
import { JokerCard } from "./joker-card";
import styles from "./rules-page.module.css";
import { ScoringCard } from "./scoring-card";
import { TextsProvider, useT } from "./texts";

/** It brings its own texts, so that only those who open it fetch them. */
export default function RulesPage(): ReactNode {
  return (
    <TextsProvider language={useTranslator().language}>
      <Rules />
    </TextsProvider>
  );
}

function Rules(): ReactNode {
  const t = useT();
  const { minutes, lock } = useSeason();
  const [isLogShown, setLogShown] = useState(false);

  return (
    <Page>
      <Stack>
        <h1>{t("rules.title")}</h1>
        <HouseCard />
        <ScoringBoundary>
          <RulesetInForce />
        </ScoringBoundary>
        <Card>
          <h2>{t("rules.notes")}</h2>
          <ul className={styles.list}>
            <li>{t(lock === "match" ? "rules.deadlineByMatch" : "rules.deadline")}</li>
            <li>{t("rules.results")}</li>
            <li>{t("rules.standings")}</li>
            <li>{t(`common.minutes${minutes}`)}</li>
          </ul>
        </Card>
        <Button aria-expanded={isLogShown} onClick={() => setLogShown(!isLogShown)}>
          <Icon path={icons.page} />
          {t("rules.log")}
        </Button>
        {isLogShown && <Slot name="log" />}
        <Note>
          <a href="/LICENSES.txt" target="_blank" rel="noreferrer">
            {t("rules.licences")}
          </a>
        </Note>
      </Stack>
    </Page>
  );
}

function RulesetInForce(): ReactNode {
  const scorer = useScorer();
  const season = useSeason();
  return (
    <>
      <ScoringCard scorer={scorer} pick={season.pick} />
      {season.hasJokers && <JokerCard />}
      <ExamplesCard scorer={scorer} game={season} />
    </>
  );
}
