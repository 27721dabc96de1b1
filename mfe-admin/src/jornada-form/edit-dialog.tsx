import type { Jornada, JornadaDraft } from "@quiniela/domain";
import { useHost } from "@quiniela/host";
import { Button, Callout, useJornadaName } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { editJornada } from "../commands/jornadas";
import { isStale } from "../commands/write";
import type { JornadaDialogProps } from "../jornada-dialog-props";
import { useT } from "../texts";
import { TypingDialog } from "../typing/typing-dialog";
import { changedFields, isSameDraft, rebaseEdits, restoreMatch } from "./jornada-edits";
import { JornadaForm } from "./jornada-form";
import { RemovedMatches } from "./removed-matches";
import { typedJornadaFrom } from "./typed-jornada";
import { useEditQuestions } from "./use-edit-questions";

export function EditDialog({ jornada, onClose }: JornadaDialogProps): ReactNode {
  const t = useT();
  const host = useHost();
  const nameOf = useJornadaName();
  const [base, setBase] = useState<Jornada>(jornada);
  const [untouched] = useState(() => typedJornadaFrom(jornada));
  const [typed, setTyped] = useState(untouched);
  const [conflict, setConflict] = useState<"found" | "merged">();
  const questions = useEditQuestions();
  const removed = jornada.matches.filter(
    ({ id }) =>
      base.matches.some((match) => match.id === id) && !typed.matches.some((match) => match.id === id),
  );

  async function save(draft: JornadaDraft): Promise<void> {
    const changes = changedFields(base, draft);
    if (Object.keys(changes).length > 0) {
      const edit = await questions.settle(jornada, changes);
      if (!edit) return;
      // A goal may have raised the revision while a question was up.
      const latest = host.pool.jornadas.get().find(({ id }) => id === jornada.id) ?? jornada;
      await editJornada(host, isSameDraft(base, latest) ? latest : base, edit).catch((error: unknown) => {
        if (isStale(error)) setConflict("found");
        throw error;
      });
      host.notify({ tone: "success", text: t("edit.done") });
    }
    onClose();
  }

  function merge(): void {
    setTyped(rebaseEdits(typed, base, jornada));
    setBase(jornada);
    setConflict("merged");
  }

  return (
    <TypingDialog
      hasTyping={typed !== untouched}
      title={t("edit.title", { jornada: nameOf(base) })}
      onClose={onClose}
    >
      <JornadaForm
        value={typed}
        stored={jornada}
        submitLabel={t("edit.submit")}
        failure={t("edit.failed")}
        onChange={setTyped}
        onSubmit={save}
        onCancel={onClose}
      >
        {conflict === "found" && <Button onClick={merge}>{t("edit.merge")}</Button>}
        {conflict === "merged" && (
          <output>
            <Callout>{t("edit.merged")}</Callout>
          </output>
        )}
        {removed.length > 0 && (
          <RemovedMatches
            jornadaId={jornada.id}
            matches={removed}
            onRestore={(id) => setTyped(restoreMatch(typed, base, id))}
          />
        )}
      </JornadaForm>
      {questions.question}
    </TypingDialog>
  );
}
