import { LIMITS, parseChoices, type Question } from "@quiniela/domain";
import { useTeams } from "@quiniela/game-ui";
import { useHost, useStore } from "@quiniela/host";
import { Icon, icons } from "@quiniela/ui";
import { type ReactNode, useMemo, useState } from "react";
import styles from "./answer-slots.module.css";
import { ChoiceMark } from "./choice-mark";
import { useT } from "./texts";

/** A question that takes more than these gets one more box at a time. */
const SLOTS_AT_FIRST = 4;

interface AnswerSlotsProps {
  readonly question: Question;
  readonly choices: readonly string[];
  readonly onChange: (choices: readonly string[]) => void;
  /** Drawn inside the first box. */
  readonly status: ReactNode;
}

/** A list or a text box for each choice. What is put in them keeps its place and its spaces, which the answer drops. */
export function AnswerSlots({ question, choices, onChange, status }: AnswerSlotsProps): ReactNode {
  const t = useT();
  const teamOf = useTeams();
  const options = useOptions(question);
  const [edit, setEdit] = useState<{ boxes: readonly string[]; choices: readonly string[] }>();
  const isAsLeft = edit && JSON.stringify(edit.choices) === JSON.stringify(choices);
  const values = (isAsLeft ? edit.boxes : choices).map((choice) =>
    options.length === 0 || question.options.includes(choice) ? choice : "",
  );
  const count = Math.min(question.count, options.length || question.count);
  const length = Math.min(count, Math.max(SLOTS_AT_FIRST, values.findLastIndex(Boolean) + 2));
  const slots = Array.from({ length }, (_, index) => values[index] ?? "");

  function change(index: number, value: string): void {
    const boxes = slots.with(index, value);
    const chosen = parseChoices(
      boxes.filter((text) => /[^\s\p{Cc}]/u.test(text)),
      question,
    );
    setEdit({ boxes, choices: chosen });
    onChange(chosen);
  }

  return (
    <div className={styles.slots}>
      {slots.map((value, index) => {
        const label = count > 1 ? t("answer.slot", { number: index + 1, count }) : t("answer.own");
        return (
          // oxlint-disable-next-line no-array-index-key -- a box is known by its place
          <div key={index} className={styles.slot}>
            {options.length === 0 ? (
              <input
                aria-label={label}
                placeholder={t("answer.type")}
                autoComplete="off"
                enterKeyHint="done"
                maxLength={LIMITS.textLength}
                value={value}
                onChange={(event) => change(index, event.target.value)}
              />
            ) : (
              <>
                <ChoiceMark choice={value} />
                <span aria-hidden="true" className={value ? styles.chosen : styles.empty}>
                  {value ? teamOf(value).shortName : t("answer.choose")}
                </span>
                <select
                  aria-label={label}
                  value={value}
                  onChange={(event) => change(index, event.target.value)}
                >
                  <option value="">{t(value ? "answer.none" : "answer.choose")}</option>
                  {options.map((option) => (
                    <option
                      key={option.value}
                      value={option.value}
                      disabled={option.value !== value && slots.includes(option.value)}
                    >
                      {option.label}
                    </option>
                  ))}
                </select>
              </>
            )}
            {index === 0 && status}
            {options.length > 0 && <Icon path={icons.chevronDown} size={16} />}
          </div>
        );
      })}
    </div>
  );
}

/** Teams are named and sorted in the reader's language. Any other list keeps the organiser's order. */
function useOptions({ options }: Question): { value: string; label: string }[] {
  const teamOf = useTeams();
  const teams = useStore(useHost().pool.teams);
  return useMemo(() => {
    const named = options.map((value) => ({ value, label: teamOf(value).name }));
    const areTeams = options.every((option) => Object.hasOwn(teams, option));
    return areTeams ? named.sort((a, b) => a.label.localeCompare(b.label)) : named;
  }, [options, teams, teamOf]);
}
