import { useHost, useSession, useStore } from "@quiniela/host";
import { REMOTE_PATHS } from "@quiniela/site";
import { Empty, Icon, icons, Link, Note, Page, Stack } from "@quiniela/ui";
import type { ReactNode } from "react";
import { ClosedQuestion } from "./closed-question";
import { OpenQuestion } from "./open-question";
import styles from "./questions.module.css";
import { useT, WithTexts } from "./texts";
import { useOpenQuestions } from "./use-open-questions";

/** Every question of the season: those to answer, then those with everyone's answers. */
export default function QuestionsPage(): ReactNode {
  return (
    <WithTexts>
      <Questions />
    </WithTexts>
  );
}

function Questions(): ReactNode {
  const t = useT();
  const { isViewer } = useSession();
  const questions = useStore(useHost().pool.questions);
  const open = useOpenQuestions();
  const closed = questions.filter((question) => !open.includes(question));
  return (
    <Page>
      <Stack>
        <Link className={styles.back} href={REMOTE_PATHS.jornadas}>
          <Icon path={icons.chevronLeft} size={16} />
          {t("questions.back")}
        </Link>
        <h1>{t("questions.title")}</h1>
        {questions.length === 0 && <Empty icon={icons.trophy}>{t("questions.none")}</Empty>}
        {open.length > 0 && !isViewer && <Note>{t("questions.secret")}</Note>}
        {open.map((question) => (
          <OpenQuestion key={question.id} question={question} />
        ))}
        {closed.map((question) => (
          <ClosedQuestion key={question.id} question={question} />
        ))}
      </Stack>
    </Page>
  );
}
