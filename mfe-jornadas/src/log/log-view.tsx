import { Loaded, useTranslator } from "@quiniela/ui";
import type { ReactNode } from "react";
import { LogList } from "./log-list";
import { TextsProvider } from "./texts";
import { useLog } from "./use-log";

/** The pool's log. It brings its own texts, so that only those who open it fetch them. */
export default function LogView(): ReactNode {
  const { language } = useTranslator();
  const log = useLog();
  return (
    <TextsProvider language={language}>
      <Loaded from={log}>{(loaded) => <LogList {...loaded} />}</Loaded>
    </TextsProvider>
  );
}
