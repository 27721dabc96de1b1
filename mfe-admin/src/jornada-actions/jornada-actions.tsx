import { hasResults, hasScore, isLocked, type Jornada } from "@quiniela/domain";
import { isUnplayed } from "@quiniela/scoring-engine";
import { Button, useJornadas } from "@quiniela/ui";
import { type ComponentType, type ReactNode, useState } from "react";
import { EditDialog } from "../jornada-form/edit-dialog";
import { LiveDialog } from "../live/live-dialog";
import { MissingDialog } from "../missing/missing-dialog";
import { ResultsDialog } from "../results/results-dialog";
import { useT } from "../texts";
import { CloseDialog } from "./close-dialog";
import { DeleteDialog } from "./delete-dialog";
import styles from "./jornada-actions.module.css";
import type { JornadaDialogProps } from "./jornada-dialog-props";
import { ReopenDialog } from "./reopen-dialog";

interface JornadaAction {
  readonly name: "results" | "live" | "missing" | "close" | "reopen" | "edit" | "delete";
  readonly Dialog: ComponentType<JornadaDialogProps>;
  readonly appliesTo?: (jornada: Jornada) => boolean;
}

const ACTIONS: readonly JornadaAction[] = [
  { name: "results", Dialog: ResultsDialog },
  { name: "close", Dialog: CloseDialog, appliesTo: (jornada) => !jornada.isClosed },
  { name: "reopen", Dialog: ReopenDialog, appliesTo: (jornada) => jornada.isClosed && !hasResults(jornada) },
  {
    name: "missing",
    Dialog: MissingDialog,
    appliesTo: ({ matches }) => matches.some((match) => isUnplayed(match) && !hasScore(match)),
  },
  {
    name: "live",
    Dialog: LiveDialog,
    appliesTo: (jornada) => jornada.matches.some((match) => isLocked(jornada, match) && isUnplayed(match)),
  },
  { name: "edit", Dialog: EditDialog },
  { name: "delete", Dialog: DeleteDialog },
];

export function JornadaActions({ jornada }: { readonly jornada: Jornada }): ReactNode {
  const t = useT();
  const jornadas = useJornadas();
  // The results browser may turn to another jornada under an open dialog, which must stay on its own.
  const [opened, setOpened] = useState<JornadaAction & { subject: Jornada }>();
  const offered = ACTIONS.filter(({ appliesTo }) => appliesTo?.(jornada) ?? true);

  return (
    <>
      <fieldset className={styles.actions} aria-label={t("actions.group", { jornada: jornada.name })}>
        {offered.map((action, place) => (
          // Keyed by place, so that the focus is not lost when Close turns into Reopen.
          <Button key={place} variant="quiet" onClick={() => setOpened({ ...action, subject: jornada })}>
            {t(`actions.${action.name}`)}
          </Button>
        ))}
      </fieldset>
      {opened && (
        <opened.Dialog
          jornada={jornadas.find(({ id }) => id === opened.subject.id) ?? opened.subject}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
