import type { Match, TypedScore } from "@quiniela/domain";
import { classNames, useCommonT } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useTeams } from "../teams/use-team";
import styles from "./score-boxes.module.css";

/** The last thing that happened in the box that has the focus, if it bears on the next. */
let last: "moved" | "clicked" | undefined;

interface ScoreBoxesProps {
  readonly match: Pick<Match, "teamA" | "teamB">;
  readonly value: TypedScore;
  /** The server holds exactly what the boxes show. */
  readonly isSaved?: boolean;
  /** Typing in another match never runs on into this one. */
  readonly isSkipped?: boolean;
  /** Marks the box that is still empty. */
  readonly isIncomplete?: boolean;
  readonly describedBy?: string;
  readonly onChange: (value: TypedScore) => void;
}

/** A match's two boxes. Within a form, a digit moves on to the next box and Backspace in an empty one moves back. */
export function ScoreBoxes({
  match,
  value,
  isSaved,
  isSkipped,
  isIncomplete,
  describedBy,
  onChange,
}: ScoreBoxesProps): ReactNode {
  const t = useCommonT();
  const teamOf = useTeams();
  return (
    <span className={styles.boxes} data-skipped={isSkipped || undefined}>
      {(["teamA", "teamB"] as const).map((side) => (
        <input
          key={side}
          data-goals
          className={classNames(styles.box, isSaved && styles.saved)}
          inputMode="numeric"
          autoComplete="off"
          aria-label={t("common.goalsOf", { team: teamOf(match[side]).name })}
          aria-describedby={describedBy}
          aria-invalid={isIncomplete && value[side] === ""}
          value={value[side]}
          onFocus={({ target }) => {
            last = undefined;
            target.select();
          }}
          onMouseUp={(event) => {
            event.preventDefault();
            // A cursor beside the digit would make 2 into 21, so it takes a second click, and no double one.
            const { length } = value[side];
            event.currentTarget.setSelectionRange(
              last === "clicked" && event.detail === 1 ? length : 0,
              length,
            );
            last = "clicked";
          }}
          onChange={({ target }) => {
            if (/^\d{0,2}$/.test(target.value)) return onChange({ ...value, [side]: target.value });
            // The dash of `3-2` must leave the old digit ready to be replaced.
            target.value = value[side];
            target.select();
          }}
          // Unlike onChange, this also fires when a digit is typed over the same digit.
          onInput={({ currentTarget }) => {
            if (/^\d{1,2}$/.test(currentTarget.value)) moveFocus(currentTarget, 1);
          }}
          onKeyDown={(event) => {
            // Out of habit, it asks for the move that the digit has already made.
            if (event.key === "Tab" && !event.shiftKey && last === "moved") {
              event.preventDefault();
              last = undefined;
            } else if (event.key === "Backspace" && value[side] === "") {
              event.preventDefault();
              moveFocus(event.currentTarget, -1);
            }
          }}
        />
      ))}
    </span>
  );
}

function moveFocus(box: HTMLInputElement, step: 1 | -1): void {
  const boxes = [...(box.form?.querySelectorAll<HTMLInputElement>("[data-goals]") ?? [])];
  if (step < 0) boxes.reverse();
  const ahead = boxes.slice(boxes.indexOf(box) + 1);
  const next = ahead.find(({ parentElement: pair }) => pair === box.parentElement || !pair?.dataset.skipped);
  if (next) next.focus();
  // The digits meant for a skipped match must not replace this one's.
  else if (ahead[0] && step > 0) box.form?.querySelector<HTMLElement>("[type=submit]")?.focus();
  // In the last box, one digit too many replaces the score instead of making it ten times larger.
  else box.select();
  last = next && step === 1 ? "moved" : undefined;
}
