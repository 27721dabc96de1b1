import { type Account, leftOutColumns } from "@quiniela/importers/portable";
import { Button, Callout, FormActions, Note, Stack } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../../texts";

interface LeftOutProps {
  readonly account?: Account;
  readonly onReview: () => void;
}

const NAMES_SHOWN = 20;

/** The sheets, columns and titles that gave nothing, and the way to the form that changes that. */
export function LeftOut({ account, onReview }: LeftOutProps): ReactNode {
  const t = useT();
  if (!account) return null;
  const { tables, sheets, titles, lastColumn } = account;
  const sheetsOf = (wanted: string) => sheets.filter(({ use }) => use === wanted).map(({ name }) => name);
  const read = tables.filter(({ sheet }) => sheets.length === 0 || sheetsOf("read").includes(sheet));
  const columns = [...new Set(read.flatMap(leftOutColumns))];

  return (
    <Stack>
      {(["unread", "repeated", "hidden", "declined"] as const).map((use) => {
        const text = t(`leftOut.${use}`, { names: listOf(sheetsOf(use)) });
        if (sheetsOf(use).length === 0) return null;
        return use === "unread" || use === "repeated" ? (
          <Callout key={use} tone="warning">
            {text}
          </Callout>
        ) : (
          <Note key={use}>{text}</Note>
        );
      })}
      {lastColumn && <Callout tone="warning">{t("leftOut.far", { limit: lastColumn })}</Callout>}
      {columns.length > 0 && <Note>{t("leftOut.columns", { names: listOf(columns) })}</Note>}
      {titles.length > 0 && <Note>{t("leftOut.titles", { names: listOf(titles) })}</Note>}
      {(tables.length > 0 || sheets.length > 0) && (
        <FormActions>
          <Button variant="quiet" onClick={onReview}>
            {t("columns.review")}
          </Button>
        </FormActions>
      )}
    </Stack>
  );
}

function listOf(names: readonly string[]): string {
  const more = names.length > NAMES_SHOWN ? [`+${names.length - NAMES_SHOWN}`] : [];
  return [...names.slice(0, NAMES_SHOWN), ...more].join(" · ");
}
