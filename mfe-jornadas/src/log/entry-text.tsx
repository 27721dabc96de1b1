import type { LogEntry } from "@quiniela/api";
import { Note } from "@quiniela/ui";
import type { ReactNode } from "react";
import { describeEntry } from "./describe-entry";
import { useWording } from "./wording";

/** When something was changed, by whom, and how. */
export function EntryText({ entry }: { readonly entry: LogEntry }): ReactNode {
  const words = useWording();
  const { sentence, details = [] } = describeEntry(entry, words);
  return (
    <>
      <Note>
        <time dateTime={entry.at}>{words.shortDate(entry.at)}</time>
      </Note>
      <p>{sentence}</p>
      {details.map((detail, index) => (
        <Note key={index}>{detail}</Note>
      ))}
    </>
  );
}
