import { classNames } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./joker-button.module.css";

/** The joker is on this match, saved or not; or it is not, and may be moved here unless it is spent. */
export type JokerState = "saved" | "unsaved" | "off" | "spent";

interface JokerButtonProps {
  readonly state: JokerState;
  readonly onChange: (isOn: boolean) => void;
}

/** One tap puts the joker here, and another takes it off. A double tap counts as one. */
export default function JokerButton({ state, onChange }: JokerButtonProps): ReactNode {
  const t = useT();
  const isOn = state === "saved" || state === "unsaved";
  return (
    <button
      type="button"
      className={classNames(styles.joker, state === "saved" && styles.saved)}
      aria-label={t("common.joker")}
      title={t(state === "spent" ? "joker.spent" : "common.joker")}
      aria-pressed={isOn}
      disabled={state === "spent"}
      data-once
      onClick={() => onChange(!isOn)}
    >
      <span>×2</span>
    </button>
  );
}
