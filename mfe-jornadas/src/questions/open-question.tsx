import type { Question } from "@quiniela/domain";
import { useTeams } from "@quiniela/game-ui";
import { useHost, useNow, useSession, useStore } from "@quiniela/host";
import { Callout, ErrorCallout, Form, Icon, icons, Note, useFormats } from "@quiniela/ui";
import type { ReactNode } from "react";
import { timeLeft } from "../predict/time-left";
import { AnswerSlots } from "./answer-slots";
import { QuestionCard } from "./question-card";
import styles from "./questions.module.css";
import { useT } from "./texts";

const DAY = 24 * 3_600_000;

interface OpenQuestionProps {
  readonly question: Question;
  /** What goes beside its deadline, which then leaves out the hour. */
  readonly children?: ReactNode;
}

export function OpenQuestion({ question, children }: OpenQuestionProps): ReactNode {
  const t = useT();
  const { shortDate, shortDay, time } = useFormats();
  const { isViewer } = useSession();
  const { date, reopened } = question;
  const left = Date.parse(date) - useNow(1000);
  return (
    <QuestionCard question={question}>
      {reopened && <Callout>{t("question.reopened", { date: shortDate(reopened.at) })}</Callout>}
      {!isViewer && <AnswerForm question={question} />}
      <div className={styles.foot}>
        <Note>
          {left < DAY
            ? t("question.closesIn", { time: timeLeft(left) })
            : t("question.closes", { date: children ? shortDay(date) : `${shortDay(date)} · ${time(date)}` })}
        </Note>
        {children}
      </div>
    </QuestionCard>
  );
}

/** Each change goes to the outbox, so there is nothing to press. */
function AnswerForm({ question }: { readonly question: Question }): ReactNode {
  const t = useT();
  const { list } = useFormats();
  const teamOf = useTeams();
  const { pool, outbox } = useHost();
  const { id, options, count } = question;
  const held = useStore(pool.answers)[id] ?? [];
  const draft = useStore(outbox.answers)[id];
  const error = useStore(outbox.states)[id]?.error;
  const isOutdated =
    held.length > count || (options.length > 0 && held.some((one) => !options.includes(one)));
  const isSaved = !draft && held.length > 0 && !isOutdated;

  const status = (
    <output className={isSaved ? styles.saved : styles.status}>
      {isSaved && <Icon path={icons.check} size={14} />}
      {isSaved && t("answer.saved")}
      {draft && t(error ? "answer.unsaved" : "answer.saving")}
    </output>
  );

  return (
    <Form className={styles.form} onSubmit={() => void outbox.flush()}>
      <AnswerSlots
        question={question}
        choices={draft ?? held}
        status={status}
        onChange={(choices) => outbox.answer(question, choices)}
      />
      {draft && <ErrorCallout what={t("answer.failed")} error={error} />}
      {!draft && isOutdated && (
        <Callout tone="warning">
          {t("answer.outdated", { choices: list(held.map((choice) => teamOf(choice).name)) })}
        </Callout>
      )}
    </Form>
  );
}
