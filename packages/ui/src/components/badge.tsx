import type { ReactNode } from "react";
import { classNames } from "../class-names";
import styles from "./badge.module.css";

interface BadgeProps {
  readonly tone?: "accent" | "solid" | "exact" | "outcome" | "alert" | "plain";
  readonly children: ReactNode;
}

/** A word or two in a pill. The words carry the meaning; the colour only repeats it. */
export function Badge({ tone = "accent", children }: BadgeProps): ReactNode {
  return <span className={classNames(styles.badge, styles[tone])}>{children}</span>;
}
