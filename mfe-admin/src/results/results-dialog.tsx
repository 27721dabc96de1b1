import { isLocked, type Match } from "@quiniela/domain";
import { useMatchName } from "@quiniela/game-ui";
import { useHost, useSeason, useStore } from "@quiniela/host";
import {
  Button,
  Callout,
  ErrorCallout,
  Form,
  FormActions,
  Note,
  useAction,
  useFormats,
  useJornadaName,
} from "@quiniela/ui";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { saveResults } from "../commands/jornadas";
import styles from "../dialog-bar.module.css";
import type { JornadaDialogProps } from "../jornada-dialog-props";
import { usePointsQuestion } from "../point-moves/use-points-question";
import { useT } from "../texts";
import { TypingDialog } from "../typing/typing-dialog";
import { ClosingQuestion } from "./closing-question";
import { ResultRows } from "./result-rows";
import { readResults } from "./typed-results";
import { typingStore } from "./typing-store";

export function ResultsDialog({ jornada, onClose }: JornadaDialogProps): ReactNode {
  const t = useT();
  const host = useHost();
  const formats = useFormats();
  const nameOf = useJornadaName();
  const matchName = useMatchName();
  const { minutes } = useSeason();
  const typing = typingStore(host, jornada.id);
  const typed = useStore(typing);
  const [confirming, setConfirming] = useState<readonly Match[]>();
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  const { changes, halfFilled } = readResults(jornada.matches, typed);
  const points = usePointsQuestion();
  const count = Object.keys(changes).length;
  const stillOpen = jornada.matches.filter((match) => match.id in changes && !isLocked(jornada, match));
  const flagged = halfFilled.filter(({ id }) => leftOut.includes(id));

  // Starting at the top would type the second night's results over the first night's.
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    form.current?.querySelector<HTMLElement>("[data-awaited=true] input")?.focus();
  }, []);

  async function save(): Promise<void> {
    setLeftOut(halfFilled.map(({ id }) => id));
    if (count > 0) {
      const matches = jornada.matches.map((match) =>
        match.id in changes ? { ...match, result: changes[match.id] ?? undefined } : match,
      );
      if (!(await points.confirm([{ before: jornada, after: { ...jornada, matches } }], t("results.submit"))))
        return;
      await saveResults(host, jornada.id, changes);
      host.notify({ tone: "success", text: t("results.done", { count }) });
    }
    const unsaved = Object.entries(typing.get()).filter(
      ([id, boxes]) => boxes !== typed[id] || halfFilled.some((match) => match.id === id),
    );
    typing.set(Object.fromEntries(unsaved));
    if (unsaved.length === 0) onClose();
  }
  const saving = useAction(save);

  function discard(): void {
    typing.set({});
    onClose();
  }

  return (
    <TypingDialog
      title={t("results.title", { jornada: nameOf(jornada) })}
      hasTyping={count + halfFilled.length > 0}
      onClose={discard}
    >
      <Form ref={form} onSubmit={() => (stillOpen.length > 0 ? setConfirming(stillOpen) : saving.run())}>
        <Note>{t(`common.minutes${minutes}`)}</Note>
        <ResultRows matches={jornada.matches} typed={typed} flagged={flagged} onChange={typing.set} />
        <div className={styles.bar}>
          {flagged.length > 0 && (
            <Callout tone="error">
              {t("results.halfFilled", {
                count: flagged.length,
                matches: formats.list(flagged.map(matchName)),
              })}
            </Callout>
          )}
          <ErrorCallout what={t("results.failed")} error={saving.error} />
          <FormActions>
            <Button onClick={discard}>{t("common.cancel")}</Button>
            <Button type="submit" variant="primary" isBusy={saving.isPending}>
              {t("results.submit")}
            </Button>
          </FormActions>
        </div>
      </Form>
      {confirming && (
        <ClosingQuestion
          lock={jornada.lock}
          matches={confirming}
          onConfirm={save}
          onClose={() => setConfirming(undefined)}
        />
      )}
      {points.question}
    </TypingDialog>
  );
}
