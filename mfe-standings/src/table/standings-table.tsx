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
  /** Without it there is no such column. */
  readonly exact?: string;
  readonly outcome: string;
  readonly points: string;
  readonly provisional: string;
  /** Without it, no movement is drawn. */
  readonly movement?: (places: number) => string;
}

interface StandingsTableProps<Row> {
  readonly rows: readonly Row[];
  readonly labels: TableLabels;
  /** Draws more of a player than their name. */
  readonly playerOf?: (row: Row) => ReactNode;
}

/** The portal, the widget and the server all draw this, so it uses no hook, no host and no translator. */
export function StandingsTable<Row extends TableRow>({
  rows,
  labels,
  playerOf = ({ name }) => <bdi>{name}</bdi>,
}: StandingsTableProps<Row>): ReactNode {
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
            {labels.exact && <th scope="col">{labels.exact}</th>}
            <th scope="col">{labels.outcome}</th>
            <th scope="col">{labels.points}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row, line) => (
            // Rewriting a line costs a phone less than moving one, and a goal moves nearly all of them.
            <Line key={line} row={row} labels={labels} player={playerOf(row)} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Line({ row, labels, player }: { row: TableRow; labels: TableLabels; player: ReactNode }): ReactNode {
  const { movement = 0, provisional = 0 } = row;
  return (
    <tr>
      <td>
        <span className={styles.figure}>{row.rank}</span>
        {labels.movement && <Movement places={movement} words={labels.movement} />}
      </td>
      <th scope="row" className={styles.name}>
        {player}
      </th>
      {labels.exact && <td>{row.exactMatches}</td>}
      <td>{row.outcomeMatches}</td>
      <td>
        <span className={styles.figure}>{row.score}</span>
        {provisional > 0 && (
          <small className={styles.provisional} title={labels.provisional}>
            {` +${provisional}`}
            <Spoken>{` ${labels.provisional}`}</Spoken>
          </small>
        )}
      </td>
    </tr>
  );
}
