import { type ReactNode, useId } from "react";
import { Note } from "../components/layout";
import styles from "./field-group.module.css";

interface FieldGroupProps {
  readonly label: string;
  readonly hint?: string;
  readonly children: ReactNode;
}

/** A label and a hint around the controls of one choice, such as radio buttons. */
export function FieldGroup({ label, hint, children }: FieldGroupProps): ReactNode {
  const id = useId();
  return (
    <fieldset className={styles.group} aria-describedby={hint && id}>
      <legend>{label}</legend>
      {children}
      {hint && <Note id={id}>{hint}</Note>}
    </fieldset>
  );
}
