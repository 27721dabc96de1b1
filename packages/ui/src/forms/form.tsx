import type { ComponentProps, ReactNode } from "react";
import { classNames } from "../class-names";
import styles from "./form.module.css";

interface FormProps extends Omit<ComponentProps<"form">, "onSubmit"> {
  readonly onSubmit: () => void;
}

/** A column of fields. The browser's own validation is off, as its messages ignore the chosen language. */
export function Form({ onSubmit, className, ...props }: FormProps): ReactNode {
  return (
    <form
      noValidate
      className={classNames(styles.form, className)}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      {...props}
    />
  );
}

/** A form's buttons. */
export function FormActions({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}
