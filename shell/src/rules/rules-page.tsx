import { Button, Card, Icon, icons, Page, Slot, Stack, useScorer, useSeason } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "../texts";
import { PointsTable } from "./points-table";
import styles from "./rules-page.module.css";

export function RulesPage(): ReactNode {
  const t = useT();
  const scorer = useScorer();
  const { minutes } = useSeason();
  const [isLogShown, setLogShown] = useState(false);

  return (
    <Page>
      <Stack>
        <h1>{t("nav.rules")}</h1>
        <Card>
          <h2>{t("rules.scoring")}</h2>
          <p>{t("rules.explanation")}</p>
          <PointsTable scorer={scorer} />
        </Card>
        <Card>
          <h2>{t("rules.notes")}</h2>
          <ul className={styles.notes}>
            <li>{t("rules.deadline")}</li>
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
      </Stack>
    </Page>
  );
}
