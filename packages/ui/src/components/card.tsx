import type { ComponentProps, ReactNode } from "react";
import { classNames } from "../class-names";
import styles from "./card.module.css";

interface CardProps extends ComponentProps<"div"> {
  /** For rows and tables that run from edge to edge. */
  readonly isFlush?: boolean;
}

export function Card({ isFlush, className, ...props }: CardProps): ReactNode {
  return <div className={classNames(styles.card, !isFlush && styles.padded, className)} {...props} />;
}
