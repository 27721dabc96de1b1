import type { ComponentProps, ReactNode } from "react";
import { classNames } from "../class-names";
import styles from "./layout.module.css";

/** A page's column. `isWide` takes all the room that the shell gives. */
export function Page({
  isWide,
  children,
}: {
  readonly isWide?: boolean;
  readonly children: ReactNode;
}): ReactNode {
  return <div className={classNames(styles.page, !isWide && styles.column)}>{children}</div>;
}

/** Two children: the page and its side. They share a wide screen, and on a narrow one follow each other. */
export function Columns({
  isEven,
  children,
}: {
  readonly isEven?: boolean;
  readonly children: ReactNode;
}): ReactNode {
  return <div className={classNames(styles.page, styles.columns, isEven && styles.even)}>{children}</div>;
}

/** Things that belong together, one above the other. */
export function Stack({ className, ...props }: ComponentProps<"div">): ReactNode {
  return <div className={classNames(styles.stack, className)} {...props} />;
}

/** A heading on the left, and its note or actions on the right or, with no room, below. */
export function TitleRow({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.titleRow}>{children}</div>;
}

/** Secondary text. */
export function Note({ className, ...props }: ComponentProps<"p">): ReactNode {
  return <p className={classNames(styles.note, className)} {...props} />;
}

/** Text for screen readers only. */
export function Spoken({
  as: Tag = "span",
  ...props
}: {
  as?: "span" | "h1" | "h2" | "caption";
  id?: string;
  children: ReactNode;
}): ReactNode {
  return <Tag className={styles.spoken} {...props} />;
}
