import { isOpenToPicks, type Picks, type PoolPlayer } from "@quiniela/domain";
import { useSeason } from "@quiniela/host";
import {
  Card,
  classNames,
  NameSearchField,
  Note,
  ShowMore,
  Spoken,
  useGradualCount,
  useLongList,
  useNameSearch,
} from "@quiniela/ui";
import { memo, type ReactNode, useMemo } from "react";
import { byKickoff } from "../rows/by-kickoff";
import { jornadaTable } from "../scored/jornada-table";
import { type Reveal, revealMatch } from "../scored/reveal";
import { useT } from "../scored/texts";
import { HiddenCell, MatchHeader, PickCell } from "./cells";
import styles from "./picks-grid.module.css";
import type { HasPicked } from "./use-who-has-picked";

const ROWS_AT_A_TIME = 25;
const ROWS_A_FRAME = 3;

interface PicksGridProps {
  readonly reveal: Reveal;
  readonly myId: string;
  /** Nobody else sees those of the open matches. */
  readonly myPicks: Picks;
  readonly myJoker?: string;
  readonly hasPicked: HasPicked;
}

/** Players by matches, in the order of the jornada's points: the first of them, and me. */
export const PicksGrid = memo(function PicksGrid({
  reveal,
  myId,
  myPicks,
  myJoker,
  hasPicked,
}: PicksGridProps): ReactNode {
  const t = useT();
  const { hasJokers } = useSeason();
  const { jornada } = reveal;
  const search = useNameSearch(useMemo(() => rowsOf(reveal), [reveal]));
  const rows = useLongList(search.found, ROWS_AT_A_TIME, ({ id }) => id === myId);
  const drawn = useGradualCount(rows.visible.length, ROWS_A_FRAME);
  const columns = useMemo(() => columnsOf(reveal), [reveal]);

  function cell({ match, revealed }: (typeof columns)[number], id: string, seat: number): ReactNode {
    if (revealed) return <PickCell key={match.id} {...revealed.lineAt(seat)} />;
    const pick = id === myId ? myPicks[match.id] : undefined;
    if (pick) return <PickCell key={match.id} pick={pick} hasJoker={myJoker === match.id} />;
    const isOpen = isOpenToPicks(jornada, match);
    return (
      <HiddenCell key={match.id} isPicked={isOpen ? id !== myId && hasPicked(id, match.id) : undefined} />
    );
  }

  return (
    <>
      <NameSearchField search={search} />
      <Card isFlush>
        <div className={styles.scroller}>
          <table className={styles.grid}>
            <Spoken as="caption">{t("grid.title")}</Spoken>
            <thead>
              <tr>
                <th scope="col" className={styles.player}>
                  <Spoken>{t("grid.player")}</Spoken>
                </th>
                <th scope="col" className={styles.total}>
                  {t("grid.points")}
                </th>
                {columns.map(({ match }) => (
                  <MatchHeader key={match.id} jornada={jornada} match={match} />
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.visible.slice(0, drawn).map(({ id, seat, rank, name, fullName, score }) => (
                <tr key={id} className={classNames(id === myId && styles.mine)}>
                  <th scope="row" className={styles.player} title={fullName}>
                    <span>
                      <small>{rank}</small> <bdi>{name}</bdi>
                    </span>
                    {id === myId && <Spoken> {t("common.you")}</Spoken>}
                  </th>
                  <td className={styles.total}>{score}</td>
                  {columns.map((column) => cell(column, id, seat))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <ShowMore list={rows} />
      </Card>
      <Note>
        {t("grid.legend")} {!jornada.isClosed && t("grid.legendHidden")}{" "}
        {hasJokers && <span className={styles.underlined}>{t("grid.legendJoker")}</span>}
      </Note>
    </>
  );
});

function rowsOf(reveal: Reveal) {
  const seats = new Map(reveal.players.map(({ id }, seat) => [id, seat]));
  return jornadaTable(reveal).map(({ id, rank, name, score }) => {
    const seat = seats.get(id) as number;
    return { id, seat, rank, name, score, fullName: (reveal.players[seat] as PoolPlayer).fullName };
  });
}

/** In the order of their kick-offs, so that those still hidden come last. */
function columnsOf(reveal: Reveal) {
  return byKickoff(reveal.jornada).map((match) => ({ match, revealed: revealMatch(reveal, match) }));
}
