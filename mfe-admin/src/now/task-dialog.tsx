import { useHost, useJornadas, useStore } from "@quiniela/host";
import { onDemand } from "@quiniela/ui";
import type { ReactNode } from "react";
import { LiveDialog } from "../live/live-dialog";
import { MissingDialog } from "../missing/missing-dialog";
import { ResultDialog } from "../questions/result-dialog";
import { ResultsDialog } from "../results/results-dialog";
import type { TaskAction } from "./task";

const FeedReview = onDemand(() => import("./feed-review"), null);

export interface Opened {
  readonly action: TaskAction;
  readonly subjectId?: string;
}

/** The dialog behind a task's button, on the latest version of its subject. */
export function TaskDialog({
  action,
  subjectId,
  onClose,
}: Opened & { readonly onClose: () => void }): ReactNode {
  const jornada = useJornadas().find(({ id }) => id === subjectId);
  const question = useStore(useHost().pool.questions).find(({ id }) => id === subjectId);
  switch (action) {
    case "live":
      return jornada && <LiveDialog jornada={jornada} onClose={onClose} />;
    case "results":
      return jornada && <ResultsDialog jornada={jornada} onClose={onClose} />;
    case "missing":
      return <MissingDialog jornada={jornada} onClose={onClose} />;
    case "question":
      return question && <ResultDialog question={question} onClose={onClose} />;
    case "feed":
      return <FeedReview onClose={onClose} />;
  }
}
