import { QUESTION_FIELDS, type Question } from "@quiniela/domain";
import { useHost } from "@quiniela/host";
import { Button, ConfirmDialog, Icon, icons, Menu } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { closeQuestion, deleteQuestion, editQuestion } from "../commands/questions";
import { usePointsQuestion } from "../point-moves/use-points-question";
import { useT } from "../texts";
import { QuestionDialog } from "./question-dialog";
import styles from "./questions.module.css";
import { type QuestionActionProps, ResultDialog } from "./result-dialog";

const DIALOGS = { result: ResultDialog, edit: EditDialog, close: CloseDialog, delete: DeleteDialog };

type Action = keyof typeof DIALOGS;

/** The likeliest action is a button, and the rest are in a menu. */
export function QuestionActions({
  question,
  isOpen,
}: {
  readonly question: Question;
  readonly isOpen: boolean;
}): ReactNode {
  const t = useT();
  const [action, setAction] = useState<Action>();
  const likely = isOpen ? "edit" : "result";
  const others: readonly Action[] = isOpen ? ["close", "result", "delete"] : ["edit", "delete"];
  const Chosen = action && DIALOGS[action];
  return (
    <fieldset className={styles.actions} aria-label={question.text}>
      <Button onClick={() => setAction(likely)}>{t(`questions.${likely}`)}</Button>
      <Menu opener={<Icon path={icons.more} />} aria-label={t("questions.more")}>
        {others.map((other) => (
          <button key={other} type="button" onClick={() => setAction(other)}>
            {t(`questions.${other}`)}
          </button>
        ))}
      </Menu>
      {Chosen && <Chosen question={question} onClose={() => setAction(undefined)} />}
    </fieldset>
  );
}

/** It sends only what was changed, so it undoes nothing that another admin did meanwhile. */
function EditDialog({ question, onClose }: QuestionActionProps): ReactNode {
  const t = useT();
  const host = useHost();
  const [base] = useState(question);
  const points = usePointsQuestion();
  return (
    <>
      <QuestionDialog
        title={t("question.editTitle")}
        initial={base}
        isClosed={question.isClosed || Date.parse(question.date) <= host.pool.now()}
        caution={t(question.decided ? "question.movesPoints" : "question.keepsAnswers")}
        confirm={(draft) => points.confirmPayout(question, draft, t("question.save"))}
        onSave={async (draft) => {
          const changed = QUESTION_FIELDS.filter(
            (key) => JSON.stringify(draft[key]) !== JSON.stringify(base[key]),
          );
          const saved = await editQuestion(
            host,
            base.id,
            Object.fromEntries(changed.map((key) => [key, draft[key]])),
          );
          if (saved.isClosed && changed.includes("date"))
            host.notify({ tone: "error", text: t("question.closedMeanwhile") });
        }}
        onClose={onClose}
      />
      {points.question}
    </>
  );
}

function CloseDialog({ question, onClose }: QuestionActionProps): ReactNode {
  const t = useT();
  const host = useHost();
  return (
    <ConfirmDialog
      isDestructive
      title={question.text}
      confirmLabel={t("questions.close")}
      failure={t("question.failed")}
      onConfirm={() => closeQuestion(host, question.id)}
      onClose={onClose}
    >
      <p>{t("questions.closeEffects")}</p>
    </ConfirmDialog>
  );
}

function DeleteDialog({ question, onClose }: QuestionActionProps): ReactNode {
  const t = useT();
  const host = useHost();
  const points = usePointsQuestion();

  async function remove(): Promise<void> {
    if (await points.confirmPayout(question, { result: [] }, t("questions.delete")))
      await deleteQuestion(host, question.id);
  }

  return (
    <ConfirmDialog
      isDestructive
      title={question.text}
      confirmLabel={t("questions.delete")}
      failure={t("questions.deleteFailed")}
      onConfirm={remove}
      onClose={onClose}
    >
      <p>{t(question.decided ? "questions.deletePoints" : "questions.deleteAnswers")}</p>
      {points.question}
    </ConfirmDialog>
  );
}
