import { TextField } from "@quiniela/ui";
import type { ReactNode } from "react";
import { NO_TIME, type TypedTime, timeFromText, UNFINISHED_TIME } from "./typed-time";

interface TimeFieldProps {
  readonly label: string;
  readonly hint?: string;
  readonly error?: string;
  readonly value: TypedTime;
  readonly onChange: (value: TypedTime) => void;
}

export function TimeField({ value, onChange, ...field }: TimeFieldProps): ReactNode {
  // A day with no time fires no change event, and would pass for an empty field.
  function noticeUnfinished({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    if (currentTarget.value !== "") return;
    const time = currentTarget.validity.badInput ? UNFINISHED_TIME : NO_TIME;
    if (time !== value) onChange(time);
  }

  return (
    <TextField
      {...field}
      type="datetime-local"
      max="9999-12-31T23:59"
      value={value.text}
      onChange={(text) => onChange(timeFromText(text))}
      onKeyUp={noticeUnfinished}
      onBlur={noticeUnfinished}
    />
  );
}
