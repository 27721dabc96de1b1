import { useSession } from "@quiniela/host";
import { IconButton, icons } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./stepper.module.css";

interface StepperProps<T> {
  readonly previous: T | undefined;
  readonly next: T | undefined;
  readonly onStep: (to: T) => void;
  /** The organiser's actions. */
  readonly actions: ReactNode;
  /** A jornada's title, and a line below it. */
  readonly children: ReactNode;
}

/** A jornada's title between the arrows to its neighbours. */
export function Stepper<T>({ previous, next, onStep, actions, children }: StepperProps<T>): ReactNode {
  const t = useT();
  const { isAdmin } = useSession();
  const arrow = (to: T | undefined, icon: string, label: string) => (
    <IconButton isRepeatable icon={icon} label={label} disabled={!to} onClick={() => to && onStep(to)} />
  );
  return (
    <div className={styles.stepper}>
      <div className={styles.steps}>
        {arrow(previous, icons.chevronLeft, t("heading.previous"))}
        <div className={styles.title}>{children}</div>
        {arrow(next, icons.chevronRight, t("heading.next"))}
      </div>
      {isAdmin && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}
