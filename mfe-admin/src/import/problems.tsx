import { LIMITS } from "@quiniela/domain";
import { ImportError, type Reading } from "@quiniela/importers/portable";
import { Callout, Card, ShowMore, Stack, useLongList } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./import.module.css";

/** The lines of a source that were left out or look wrong. */
export function Problems({ problems, counts }: Pick<Reading, "problems" | "counts">): ReactNode {
  const t = useT();
  const list = useLongList(problems, 10);
  if (problems.length === 0) return null;
  return (
    <Card>
      <Stack>
        <Callout tone="warning">{t("problems.count", { count: problems.length })}</Callout>
        <ul className={styles.lines}>
          {list.visible.map(({ code, line, sheet, text }) => (
            <li key={`${sheet} ${line} ${code} ${text}`}>
              <strong>
                {sheet && `${sheet} · `}
                {t(`problems.${counts}`, { line })}
              </strong>{" "}
              {t(`problem.${code}`, { text, limit: LIMITS.nameLength })}
            </li>
          ))}
        </ul>
        <ShowMore list={list} />
      </Stack>
    </Card>
  );
}

/** Why a source gave nothing at all. */
export function ReadFailure({ error }: { readonly error: unknown }): ReactNode {
  const t = useT();
  if (!(error instanceof ImportError)) return <Callout tone="error">{t("failure.unopened")}</Callout>;
  const values = { megabytes: "", limit: "", name: "", ...error.params };
  return (
    <>
      <Callout tone="error">{t(`failure.${error.code}`, values)}</Callout>
      <Problems problems={error.problems} counts="lines" />
    </>
  );
}
