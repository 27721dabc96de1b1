import type { ReactNode } from "react";
import styles from "./import.module.css";

/** A step replaces the button that led to it, so it takes the focus, unless that is still in use in the box. */
export function StepTitle({ children }: { readonly children: string }): ReactNode {
  return (
    <h3 ref={takeIdleFocus} tabIndex={-1} className={styles.title}>
      {children}
    </h3>
  );
}

function takeIdleFocus(heading: HTMLElement | null): void {
  if (!(document.activeElement instanceof HTMLTextAreaElement)) heading?.focus();
}
