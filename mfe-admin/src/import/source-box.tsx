import { Button, Card, classNames, Field, Icon, icons, Note, Stack, TitleRow } from "@quiniela/ui";
import { type DragEvent, type ReactNode, useRef, useState } from "react";
import { useT } from "../texts";
import { LeaveGuard } from "../typing/leave-guard";
import styles from "./source-box.module.css";

/** What the organiser put in the box. Each new thing has a new `id`. */
export interface Given {
  readonly id: number;
  readonly content: File | string;
}

interface SourceBoxProps {
  readonly label: string;
  readonly hint: string;
  readonly example: string;
  readonly onGive: (given: Given | undefined) => void;
}

/** The one box that takes a dropped file, a chosen one or pasted text. */
export function SourceBox({ label, hint, example, onGive }: SourceBoxProps): ReactNode {
  const t = useT();
  const chooser = useRef<HTMLInputElement>(null);
  const [given, setGiven] = useState<Given>({ id: 0, content: "" });
  const [isDraggedOver, setDraggedOver] = useState(false);
  const { content } = given;

  function give(next: File | string): void {
    const fresh = { id: given.id + 1, content: next };
    setGiven(fresh);
    onGive(typeof next === "string" && next.trim() === "" ? undefined : fresh);
  }

  function drag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setDraggedOver(event.type === "dragover");
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) give(file);
  }

  return (
    <Card
      className={classNames(isDraggedOver && styles.draggedOver)}
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
    >
      <Stack>
        <Field label={label} hint={hint}>
          {(control) => (
            <textarea
              {...control}
              className={classNames(control.className, styles.text)}
              rows={4}
              spellCheck={false}
              placeholder={example}
              value={typeof content === "string" ? content : ""}
              onChange={(event) => give(event.target.value)}
            />
          )}
        </Field>
        <TitleRow>
          <Button onClick={() => chooser.current?.click()}>
            <Icon path={icons.page} />
            {t("import.choose")}
          </Button>
          {typeof content !== "string" && <Note className={styles.file}>{content.name}</Note>}
        </TitleRow>
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) give(target.files[0]);
            // So that the same file, corrected and saved, can be chosen again.
            target.value = "";
          }}
        />
      </Stack>
      <LeaveGuard hasTyping={typeof content !== "string" || content.trim() !== ""} />
    </Card>
  );
}
