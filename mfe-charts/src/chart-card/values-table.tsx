import { ShowMore, Spoken, useLongList } from "@quiniela/ui";
import type { ReactNode } from "react";
import { shortName } from "../line-chart/axes";
import type { Drawing } from "../line-chart/drawing";
import { useT } from "../texts";
import styles from "./values-table.module.css";

const ROWS_AT_A_TIME = 30;

export function ValuesTable({
  title,
  lines,
  measure,
  jornadas,
}: Omit<Drawing, "plot"> & { readonly title: string }): ReactNode {
  const t = useT();
  const list = useLongList(lines, ROWS_AT_A_TIME, ({ isMine, isPicked }) => isMine || isPicked);
  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it */}
      <div className={styles.scroller} tabIndex={0}>
        <table className={styles.table} aria-label={title}>
          <thead>
            <tr>
              <th scope="col">{t("charts.player")}</th>
              {jornadas.map((name) => (
                <th key={name} scope="col">
                  <span aria-hidden="true" title={name}>
                    {shortName(name)}
                  </span>
                  <Spoken>{name}</Spoken>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {list.visible.map((line) => (
              <tr key={line.id} className={line.isMine ? styles.mine : undefined}>
                <th scope="row">{line.fullName}</th>
                {jornadas.map((name, index) => (
                  <td key={name}>{line[measure][index]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <ShowMore list={list} />
    </>
  );
}
