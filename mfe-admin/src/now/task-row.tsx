import { Button, Icon, icons, Note } from "@quiniela/ui";
import type { ReactNode } from "react";
import { SteadyItem } from "../row-list/steady-item";
import { useT } from "../texts";
import { ACTION_LABELS, type Task } from "./task";
import type { Opened } from "./task-dialog";
import styles from "./task-row.module.css";

interface TaskRowProps {
  readonly task: Task;
  readonly isDue?: boolean;
  readonly isDone?: boolean;
  readonly onOpen: (opened: Opened) => void;
}

export function TaskRow({ task, isDue, isDone, onOpen }: TaskRowProps): ReactNode {
  const t = useT();
  const { title, state, details = [], subjectId, actions } = task;
  return (
    <SteadyItem className={styles.task}>
      <div>
        <h3>{title}</h3>
        {isDone ? (
          <p className={styles.done}>
            <Icon path={icons.check} />
            {t("now.done")}
          </p>
        ) : (
          <p>{state}</p>
        )}
      </div>
      {!isDone && (
        <>
          <div className={styles.details}>
            {details.map((detail) => (
              <Note key={detail}>{detail}</Note>
            ))}
          </div>
          <div className={styles.actions}>
            {actions.map((action) => (
              <Button
                key={action}
                variant={isDue && action === actions.at(-1) ? "primary" : "secondary"}
                aria-label={`${t(ACTION_LABELS[action])}: ${title}`}
                onClick={() => onOpen({ action, subjectId })}
              >
                {t(ACTION_LABELS[action])}
              </Button>
            ))}
          </div>
        </>
      )}
    </SteadyItem>
  );
}
