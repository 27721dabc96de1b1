import type { StandingsRow } from "@quiniela/scoring-engine";
import { Movement, Spoken } from "@quiniela/ui";
import type { ReactNode } from "react";
import styles from "./standings-table.module.css";

export interface TableRow extends StandingsRow {
  /** Places climbed, or fallen if negative. */
  readonly movement?: number;
  /** The part of the score that comes from live scores. */
  readonly provisional?: number;
}

export interface TableLabels {
  readonly title: string;
  readonly rank: string;
  readonly player: string;
  readonly exact: string;
  readonly outcome: string;
  readonly points: string;
  readonly provisional: string;
  /** Without it, no movement is drawn. */
  readonly movement?: (places: number) => string;
}

interface StandingsTableProps {
  readonly rows: readonly TableRow[];
  readonly labels: TableLabels;
  /** The reader's own row, and the word that marks it. */
  readonly own?: { readonly id: string; readonly label: string };
  /** Wraps a player's name in a link. */
  readonly link?: (id: string, name: ReactNode) => ReactNode;
}

/** The portal, the widget and the server all draw this, so it uses no hook, no host and no translator. */
export function StandingsTable({ rows, labels, own, link }: StandingsTableProps): ReactNode {
  return (
    <div className={styles.frame}>
      <table className={styles.table} aria-label={labels.title}>
        <thead>
          <tr>
            <th scope="col">
              <span aria-hidden="true">#</span>
              <Spoken>{labels.rank}</Spoken>
            </th>
            <th scope="col" className={styles.name}>
              {labels.player}
            </th>
            <th scope="col">{labels.exact}</th>
            <th scope="col">{labels.outcome}</th>
            <th scope="col">{labels.points}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row, line) => (
            // Rewriting a line costs a phone less than moving one, and a goal moves nearly all of them.
            <Row
              key={line}
              row={row}
              labels={labels}
              link={link}
              ownLabel={row.id === own?.id ? own.label : undefined}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Row({
  row,
  labels,
  ownLabel,
  link = (_id, name) => name,
}: {
  row: TableRow;
  labels: TableLabels;
  ownLabel?: string;
  link: StandingsTableProps["link"];
}): ReactNode {
  const { movement = 0, provisional = 0 } = row;
  return (
    <tr className={ownLabel && styles.own}>
      <td>
        <span className={styles.figure}>{row.rank}</span>
        {labels.movement && <Movement places={movement} words={labels.movement} />}
      </td>
      <th scope="row" className={styles.name}>
        {link(row.id, <bdi>{row.name}</bdi>)}
        {ownLabel && " "}
        {ownLabel && <span className={styles.marker}>{ownLabel}</span>}
      </th>
      <td>{row.exactMatches}</td>
      <td>{row.outcomeMatches}</td>
      <td>
        <span className={styles.figure}>{row.score}</span>
        {provisional > 0 && (
          <span className={styles.provisional} title={labels.provisional}>
            {` +${provisional}`}
            <Spoken>{` ${labels.provisional}`}</Spoken>
          </span>
        )}
      </td>
    </tr>
  );
}
