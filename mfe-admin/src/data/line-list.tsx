import type { PickNotice, PickProblem } from "@quiniela/importers/picks";
import { ShowMore, useLongList } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";

/** What there is to say about some lines of a file of picks. */
export function LineList({ lines }: { readonly lines: readonly (PickProblem | PickNotice)[] }): ReactNode {
  const t = useT();
  const list = useLongList(lines, 10);
  return (
    <>
      {list.visible.map(({ code, line, sheet, text }) => (
        <p key={`${sheet} ${line} ${code} ${text}`}>
          <strong>
            {sheet && `${sheet} · `}
            {t("pickImport.line", { line })}
          </strong>{" "}
          {t(`pickImport.${code}`, { text })}
        </p>
      ))}
      <ShowMore list={list} />
    </>
  );
}
