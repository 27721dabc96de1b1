import type { StandingsRow } from "@quiniela/scoring-engine";
import { Movement, Spoken } from "@quiniela/ui";
import type { ReactNode } from "react";
import styles from "./standings-table.module.css";

/** What a row may count, between its name and its points. */
const COUNTS = ["exactMatches", "outcomeMatches", "members"] as const;

type Count = (typeof COUNTS)[number];

/** A player's, or a group's. */
export interface TableRow
  extends Pick<StandingsRow, "id" | "rank" | "name" | "score">,
    Readonly<Partial<Record<Count, number>>> {
  /** Places climbed, or fallen if negative. */
  readonly movement?: number;
  /** The part of the score that comes from live scores. */
  readonly provisional?: number;
}

export interface TableLabels {
  readonly title: string;
  readonly rank: string;
  readonly name: string;
  /** Only those that have a title get a column. */
  readonly counts: Readonly<Partial<Record<Count, string>>>;
  readonly points: string;
  /** Without it, points are written as they are. */
  readonly figure?: (points: number) => string;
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
              {labels.name}
            </th>
            {countsIn(labels).map((count) => (
              <th key={count} scope="col">
                {labels.counts[count]}
              </th>
            ))}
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

function countsIn({ counts }: TableLabels): Count[] {
  return COUNTS.filter((count) => counts[count]);
}

function Line({ row, labels, player }: { row: TableRow; labels: TableLabels; player: ReactNode }): ReactNode {
  const { movement = 0, provisional = 0 } = row;
  const { figure = String } = labels;
  return (
    <tr>
      <td>
        <span className={styles.figure}>{row.rank}</span>
        {labels.movement && <Movement places={movement} words={labels.movement} />}
      </td>
      <th scope="row" className={styles.name}>
        {player}
      </th>
      {countsIn(labels).map((count) => (
        <td key={count}>{row[count]}</td>
      ))}
      <td>
        <span className={styles.figure}>{figure(row.score)}</span>
        {provisional > 0 && (
          <small className={styles.provisional} title={labels.provisional}>
            {` +${figure(provisional)}`}
            <Spoken>{` ${labels.provisional}`}</Spoken>
          </small>
        )}
      </td>
    </tr>
  );
}
