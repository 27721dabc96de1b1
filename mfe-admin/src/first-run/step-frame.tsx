import { Button, Link, Note, TitleRow } from "@quiniela/ui";
import type { ReactNode } from "react";
import { STEPS, type Step, stepPath } from "../step-path";
import { useT } from "../texts";
import styles from "./step-frame.module.css";

export interface StepProps {
  readonly onDone: () => void;
}

export function StepHeader({
  step,
  onSkip,
}: {
  readonly step: Step;
  readonly onSkip: () => void;
}): ReactNode {
  const t = useT();
  const place = STEPS.indexOf(step);
  return (
    <div className={styles.header}>
      <TitleRow>
        <Note>{t("start.step", { step: place + 1, steps: STEPS.length })}</Note>
        <Button variant="quiet" onClick={onSkip}>
          {t("start.skip")}
        </Button>
      </TitleRow>
      <nav className={styles.steps} aria-label={t("start.steps")}>
        {STEPS.map((other, index) => (
          <Link
            key={other}
            href={stepPath(other)}
            className={index <= place ? styles.reached : undefined}
            aria-current={other === step ? "step" : undefined}
          >
            {t(`start.${other}`)}
          </Link>
        ))}
      </nav>
      <h1>{t(`start.${step}Title`)}</h1>
    </div>
  );
}

/** A step's last button, and why it failed. Both stay under the thumb however long the step is. */
export function StepBar({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.bar}>{children}</div>;
}
