import { Button, Card, Form, FormActions, Note } from "@quiniela/ui";
import type { ReactNode } from "react";
import styles from "./import.module.css";
import { StepTitle } from "./step-title";

interface StepFormProps {
  readonly title: string;
  readonly note: string;
  readonly submitLabel: string;
  readonly onSubmit: () => void;
  readonly children: ReactNode;
}

/** Fields that must be answered before the preview. */
export function StepForm({ title, note, submitLabel, onSubmit, children }: StepFormProps): ReactNode {
  return (
    <Card>
      <Form onSubmit={onSubmit}>
        <StepTitle>{title}</StepTitle>
        <Note>{note}</Note>
        <div className={styles.fields}>{children}</div>
        <FormActions>
          <Button type="submit" variant="primary">
            {submitLabel}
          </Button>
        </FormActions>
      </Form>
    </Card>
  );
}
