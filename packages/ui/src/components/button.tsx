import type { ComponentProps, ReactNode } from "react";
import { classNames } from "../class-names";
import styles from "./button.module.css";
import { Icon } from "./icon";

interface ButtonProps extends ComponentProps<"button"> {
  readonly variant?: "primary" | "secondary" | "quiet" | "danger";
  /** Looks and sounds unavailable while work is under way but, unlike `disabled`, keeps the focus. */
  readonly isBusy?: boolean;
  /** Each of several quick taps counts, as on a goal's +. Otherwise a double tap is one. */
  readonly isRepeatable?: boolean;
}

export function Button({
  variant = "secondary",
  isBusy,
  isRepeatable,
  className,
  ...props
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={classNames(styles.button, styles[variant], className)}
      aria-disabled={isBusy || undefined}
      data-once={isRepeatable ? undefined : ""}
      {...props}
    />
  );
}

/** A square button whose `label` is spoken, and shown on hover. */
export function IconButton({
  icon,
  label,
  className,
  ...props
}: ButtonProps & { icon: string; label: string }): ReactNode {
  return (
    <Button className={classNames(styles.square, className)} aria-label={label} title={label} {...props}>
      <Icon path={icon} />
    </Button>
  );
}
