import type { Question } from "@quiniela/domain";
import { Badge, Card } from "@quiniela/ui";
import { type ReactNode, useId } from "react";
import styles from "./questions.module.css";
import { useT } from "./texts";

/** A question and what it pays, around whatever its state has to show. */
export function QuestionCard({
  question: { text, points, count },
  children,
}: {
  readonly question: Question;
  readonly children: ReactNode;
}): ReactNode {
  const t = useT();
  const titleId = useId();
  const worth = t("question.points", { count: points });
  return (
    <Card isFlush>
      <section aria-labelledby={titleId} className={styles.question}>
        <div className={styles.heading}>
          <h2 id={titleId}>{text}</h2>
          {points > 0 && <Badge>{count > 1 ? `${count} × ${worth}` : worth}</Badge>}
        </div>
        {children}
      </section>
    </Card>
  );
}
