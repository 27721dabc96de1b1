import { useHost, useSession, useStore } from "@quiniela/host";
import { QUESTIONS_PATH } from "@quiniela/site";
import { Icon, icons, Link } from "@quiniela/ui";
import type { ReactNode } from "react";
import linkStyles from "../heading/next-up.module.css";
import { OpenQuestion } from "./open-question";
import styles from "./questions.module.css";
import { useT, WithTexts } from "./texts";
import { useOpenQuestions } from "./use-open-questions";

interface QuestionPromptProps {
  /** The one to ask here. Without it, or once it has closed, there is only the way to all of them. */
  readonly questionId?: string;
}

/** What the page of the jornadas shows of the bonus questions. */
export default function QuestionPrompt(props: QuestionPromptProps): ReactNode {
  return (
    <WithTexts>
      <Prompt {...props} />
    </WithTexts>
  );
}

function Prompt({ questionId }: QuestionPromptProps): ReactNode {
  const t = useT();
  const { pool } = useHost();
  const { isViewer } = useSession();
  const count = useStore(pool.questions).length - 1;
  const answers = useStore(pool.answers);
  const open = useOpenQuestions();
  const asked = open.find(({ id }) => id === questionId);

  function summary(): string {
    const unanswered = isViewer ? 0 : open.filter(({ id }) => !answers[id]?.length).length;
    if (unanswered > 0) return t("questions.toAnswer", { count: unanswered });
    return open.length > 0 ? t("questions.open", { count: open.length }) : t("questions.seeAnswers");
  }

  if (!asked) {
    return (
      <Link className={linkStyles.link} href={QUESTIONS_PATH}>
        <span>
          <strong>{t("questions.title")}</strong> <small>{summary()}</small>
        </span>
        <Icon path={icons.chevronRight} />
      </Link>
    );
  }
  return (
    <OpenQuestion key={asked.id} question={asked}>
      {count > 0 && (
        <Link className={styles.more} href={QUESTIONS_PATH}>
          {t("questions.more", { count })}
          <Icon path={icons.chevronRight} size={16} />
        </Link>
      )}
    </OpenQuestion>
  );
}
