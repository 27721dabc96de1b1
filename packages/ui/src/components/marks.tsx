import type { ReactNode } from "react";
import { useCommonT } from "../texts/translator-context";
import styles from "./marks.module.css";

/** A red dot and a word or two, for what is in play. */
export function LiveMark({ children }: { readonly children: ReactNode }): ReactNode {
  return <span className={styles.live}>{children}</span>;
}

/** Goes beside a prediction, or its points, that has the joker. */
export function JokerMark(): ReactNode {
  const words = useCommonT()("common.joker");
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- it is drawn with text
    <span className={styles.joker} role="img" aria-label={words} title={words}>
      ×2
    </span>
  );
}
