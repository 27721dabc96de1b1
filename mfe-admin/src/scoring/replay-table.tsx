import type { PointMoves } from "@quiniela/domain";
import { formatSigned, ScoreText } from "@quiniela/game-ui";
import type { StandingsRow } from "@quiniela/scoring-engine";
import { Badge, ShowMore, Spoken, useLongList } from "@quiniela/ui";
import type { ReactNode } from "react";
import styles from "./scoring.module.css";
import { useT } from "./texts";

const PAGE = 15;

interface ReplayTableProps {
  /** Empty if the ruleset in force cannot score. */
  readonly today: readonly StandingsRow[];
  readonly replayed: readonly StandingsRow[];
  /** With these it lists only the players whose points move, and by how many. */
  readonly moves?: PointMoves;
  readonly myId: string;
}

/** The table under a draft, beside today's. */
export function ReplayTable({ today, replayed, moves, myId }: ReplayTableProps): ReactNode {
  const t = useT();
  const todayById = new Map(today.map((row) => [row.id, row]));
  const rows = replayed.map((row) => {
    const before = todayById.get(row.id);
    return { row, before, climb: (before?.rank ?? row.rank) - row.rank };
  });
  const listed = moves ? rows.filter(({ row }) => row.id in moves) : rows;
  const list = useLongList(listed, PAGE, ({ row }) => row.id === myId);
  const count = rows.filter(({ climb }) => climb !== 0).length;

  return (
    <>
      {today.length > 0 && (
        <output>{count > 0 ? t("replay.moves", { count }) : t("replay.nobodyMoves")}</output>
      )}
      <table className={styles.replay}>
        <Spoken as="caption">{t(moves ? "replay.gainsAndLosses" : "replay.title")}</Spoken>
        <thead>
          <tr>
            {(["player", "today", "draft", "move"] as const).map((column) => (
              <th key={column} scope="col">
                {t(`replay.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {list.visible.map(({ row, before, climb }) => (
            <tr key={row.id}>
              <th scope="row">{row.name}</th>
              <td>{before ? <Place row={before} /> : "–"}</td>
              <td>
                <Place row={row} />
              </td>
              <td>
                {moves && <Gain points={moves[row.id] ?? 0} />}
                {climb !== 0 && <Move climb={climb} />}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <ShowMore list={list} />
    </>
  );
}

function Gain({ points }: { readonly points: number }): ReactNode {
  const t = useT();
  return <strong>{t("replay.gain", { count: Math.abs(points), points: formatSigned(points) })}</strong>;
}

function Move({ climb }: { readonly climb: number }): ReactNode {
  const t = useT();
  const count = Math.abs(climb);
  return (
    <Badge tone={climb > 0 ? "exact" : "plain"}>
      <span aria-hidden="true">{`${climb > 0 ? "▲" : "▼"}${count}`}</span>
      <Spoken>{t(climb > 0 ? "replay.up" : "replay.down", { count })}</Spoken>
    </Badge>
  );
}

function Place({ row }: { readonly row: StandingsRow }): ReactNode {
  const t = useT();
  return (
    <>
      <ScoreText>{row.rank}</ScoreText> <small>{t("common.points", { count: row.score })}</small>
    </>
  );
}
