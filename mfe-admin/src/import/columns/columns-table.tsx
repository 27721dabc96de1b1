import type { Layout, TableView } from "@quiniela/importers/portable";
import { Checkbox, classNames, SelectField, Stack } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../../texts";
import styles from "./columns-table.module.css";

export interface RoleOption {
  readonly value: string;
  readonly label: string;
  /** Any other role leaves the column that had it when it is given to another. */
  readonly isRepeatable?: boolean;
}

interface ColumnsTableProps {
  readonly view: TableView;
  readonly roles: readonly RoleOption[];
  readonly onChange: (layout: Layout) => void;
}

/** A table's first rows, with a choice over each column that holds anything. */
export function ColumnsTable({ view, roles, onChange }: ColumnsTableProps): ReactNode {
  const t = useT();
  const { rows, hasHeader } = view;
  const [titles = []] = hasHeader ? rows : [];
  const columns = [...(rows[0]?.keys() ?? [])].filter((index) => rows.some((row) => row[index]));

  function choose(column: number, role: string): void {
    const isSingle = !roles.find(({ value }) => value === role)?.isRepeatable;
    const next = (rows[0] ?? []).map((_, index) => {
      const held = view.roles[index] ?? null;
      if (index === column) return role || null;
      return isSingle && held === role ? null : held;
    });
    onChange({ roles: next, hasHeader });
  }

  return (
    <Stack>
      <div className={styles.scroller}>
        <table className={styles.table}>
          <thead>
            <tr>
              {columns.map((index) => (
                <th key={index} scope="col">
                  <SelectField
                    label={titles[index] || t("columns.column", { number: index + 1 })}
                    value={view.roles[index] ?? ""}
                    options={[{ value: "", label: t("columns.leaveOut") }, ...roles]}
                    onChange={(role) => choose(index, role)}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...rows.entries()].slice(hasHeader ? 1 : 0).map(([line, row]) => (
              <tr key={line}>
                {columns.map((index) => (
                  <td key={index} className={classNames(!view.roles[index] && styles.leftOut)}>
                    {row[index]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Checkbox
        label={t("columns.hasHeader")}
        checked={hasHeader}
        onChange={(has) => onChange({ roles: view.roles, hasHeader: has })}
      />
    </Stack>
  );
}
