import type { Account } from "@quiniela/importers/portable";
import { Button, Card, Checkbox, Form, FormActions, Note } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "../../texts";
import styles from "../import.module.css";
import { StepTitle } from "../step-title";
import { ColumnsTable, type RoleOption } from "./columns-table";
import type { TableAsking } from "./use-table-answers";

interface ColumnsFormProps {
  readonly account: Account;
  readonly roles: readonly RoleOption[];
  readonly asking: TableAsking;
  /** Whether the columns, as they stand, give anything to import. */
  readonly isReady: boolean;
  /** What they give. */
  readonly children: ReactNode;
}

/** Shows the first rows of a file's tables, and asks what each column is. */
export function ColumnsForm({ account, roles, asking, isReady, children }: ColumnsFormProps): ReactNode {
  const t = useT();
  const { layouts, sheets: chosen } = asking.answers;
  // An answer must not fold its table away, nor move it.
  const [atFirst] = useState(account.tables);
  const placeOf = (key: string) => atFirst.findIndex((view) => view.key === key);
  const tables = [...account.tables].sort((a, b) => placeOf(a.key) - placeOf(b.key));
  const isDoubted = atFirst.some(({ isUnsure }) => isUnsure);
  const sheets = account.sheets.filter(({ use }) => use !== "hidden");

  return (
    <Card>
      <Form onSubmit={() => isReady && asking.confirm(account)}>
        <StepTitle>{t("columns.title")}</StepTitle>
        <Note>{t("columns.why")}</Note>
        {tables.map((view, index) => {
          const table = (
            <ColumnsTable
              key={view.key}
              view={{ ...view, ...layouts?.[view.key] }}
              roles={roles}
              onChange={(layout) => asking.change({ layouts: { [view.key]: layout } })}
            />
          );
          if (tables.length === 1) return table;
          const isOpen = isDoubted ? (atFirst[placeOf(view.key)] ?? view).isUnsure : index === 0;
          return (
            <details key={view.key} className={styles.more} open={isOpen}>
              <summary>
                {view.sheet
                  ? t("columns.sheet", { name: view.sheet })
                  : t("columns.table", { number: index + 1 })}
              </summary>
              {table}
            </details>
          );
        })}
        {sheets.length > 1 && (
          <fieldset className={styles.sheets}>
            <legend>{t("columns.sheets")}</legend>
            {sheets.map(({ name, use }) => (
              <Checkbox
                key={name}
                label={name}
                checked={chosen?.[name] ?? use === "read"}
                onChange={(isRead) => asking.change({ sheets: { [name]: isRead } })}
              />
            ))}
          </fieldset>
        )}
        {children}
        <FormActions>
          <Button type="submit" variant="primary" disabled={!isReady}>
            {t("columns.confirm")}
          </Button>
        </FormActions>
      </Form>
    </Card>
  );
}
