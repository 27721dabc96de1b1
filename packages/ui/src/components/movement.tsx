import type { ReactNode } from "react";
import { classNames } from "../class-names";
import { Spoken } from "./layout";
import styles from "./movement.module.css";

interface MovementProps {
  /** Places climbed, or fallen if negative. With none it draws nothing. */
  readonly places: number;
  /** Such as `useMovementWords()`. */
  readonly words: (places: number) => string;
}

/** A small arrow and a number beside a position. The widget draws it too, so it uses no hook. */
export function Movement({ places, words }: MovementProps): ReactNode {
  if (places === 0) return null;
  const said = words(places);
  return (
    <>
      <span
        className={classNames(styles.movement, places < 0 && styles.down)}
        title={said}
        aria-hidden="true"
      >
        {Math.abs(places)}
      </span>
      <Spoken>{` ${said}`}</Spoken>
    </>
  );
}
