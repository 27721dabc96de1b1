import { hasResults, hasScore, isLocked, type Jornada } from "@quiniela/domain";
import { useHost, useJornadas, useNow } from "@quiniela/host";
import { isUnplayed } from "@quiniela/scoring-engine";
import { Button, Icon, icons, Menu, useAction, useJornadaName } from "@quiniela/ui";
import { type ComponentType, type ReactNode, useState } from "react";
import { deleteJornada } from "../commands/jornadas";
import { useUndo } from "../deletions/use-undo";
import type { JornadaDialogProps } from "../jornada-dialog-props";
import { EditDialog } from "../jornada-form/edit-dialog";
import { LiveDialog } from "../live/live-dialog";
import { useScoreboard } from "../live/use-scoreboard";
import { MissingDialog } from "../missing/missing-dialog";
import { usePointsQuestion } from "../point-moves/use-points-question";
import { ResultsDialog } from "../results/results-dialog";
import { useT } from "../texts";
import { CloseDialog } from "./close-dialog";
import styles from "./jornada-actions.module.css";
import { likelyAction } from "./likely-action";
import { ReopenDialog } from "./reopen-dialog";
import { ReopenMatchDialog, reopenableIn } from "./reopen-match-dialog";

interface JornadaAction {
  readonly name: "results" | "live" | "missing" | "close" | "reopen" | "reopenMatch" | "edit";
  readonly Dialog: ComponentType<JornadaDialogProps>;
  readonly appliesTo?: (jornada: Jornada) => boolean;
}

const ACTIONS: readonly JornadaAction[] = [
  { name: "results", Dialog: ResultsDialog },
  {
    name: "live",
    Dialog: LiveDialog,
    appliesTo: (jornada) =>
      jornada.matches.some(
        (match) => isUnplayed(match) && (jornada.lock === "match" || isLocked(jornada, match)),
      ),
  },
  {
    name: "missing",
    Dialog: MissingDialog,
    appliesTo: ({ matches }) => matches.some((match) => isUnplayed(match) && !hasScore(match)),
  },
  { name: "edit", Dialog: EditDialog },
  { name: "close", Dialog: CloseDialog, appliesTo: (jornada) => !jornada.isClosed },
  { name: "reopen", Dialog: ReopenDialog, appliesTo: (jornada) => jornada.isClosed && !hasResults(jornada) },
  {
    name: "reopenMatch",
    Dialog: ReopenMatchDialog,
    appliesTo: (jornada) => reopenableIn(jornada).length > 0,
  },
];

interface JornadaActionsProps {
  readonly jornada: Jornada;
  /** More entries for the menu. */
  readonly children?: ReactNode;
}

/** The likely action as a button, and a menu of all that can be done to a jornada. */
export function JornadaActions({ jornada, children }: JornadaActionsProps): ReactNode {
  const t = useT();
  const nameOf = useJornadaName();
  const jornadas = useJornadas();
  useScoreboard();
  const likely = likelyAction(jornada, useNow(60_000));
  // The page may turn to another jornada under an open dialog, which must stay on its own.
  const [opened, setOpened] = useState<JornadaAction & { subject: Jornada }>();
  const offered = ACTIONS.filter(({ appliesTo }) => appliesTo?.(jornada) ?? true);
  const front = offered.find(({ name }) => name === likely);
  const host = useHost();
  const { deleteAtOnce } = useUndo();
  const points = usePointsQuestion();
  const deleting = useAction(() =>
    deleteAtOnce(
      { id: jornada.id, kind: "jornada", name: nameOf(jornada) },
      () => deleteJornada(host, jornada.id),
      () => points.confirm([{ before: jornada, after: { ...jornada, matches: [] } }], t("delete.submit")),
    ),
  );
  const opening = (action: JornadaAction) => ({
    onClick: () => setOpened({ ...action, subject: jornada }),
    children: t(`actions.${action.name}`),
  });

  return (
    <>
      <fieldset className={styles.actions} aria-label={t("actions.group", { jornada: nameOf(jornada) })}>
        {front && <Button className={styles.front} {...opening(front)} />}
        <Menu className={styles.more} aria-label={t("actions.more")} opener={<Icon path={icons.more} />}>
          {offered.map((action) => (
            <button key={action.name} type="button" {...opening(action)} />
          ))}
          <button type="button" onClick={() => deleting.run()}>
            {t("actions.delete")}
          </button>
          {children && <hr />}
          {children}
        </Menu>
      </fieldset>
      {points.question}
      {opened && (
        <opened.Dialog
          jornada={jornadas.find(({ id }) => id === opened.subject.id) ?? opened.subject}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
