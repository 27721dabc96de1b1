import { liveScore } from "@quiniela/domain";
import { useMatchName } from "@quiniela/game-ui";
import { useSession } from "@quiniela/host";
import {
  Loading,
  NameSearchField,
  ShowMore,
  useGradualCount,
  useLongList,
  useNameSearch,
} from "@quiniela/ui";
import { memo, type ReactNode, useMemo } from "react";
import { type Reveal, revealMatch } from "../scored/reveal";
import { useT } from "../scored/texts";
import { groupPicks } from "./group-picks";
import { PickGroupRow } from "./pick-group-row";
import styles from "./pick-groups.module.css";

const GROUPS_AT_A_TIME = 12;
const GROUPS_A_FRAME = 2;
/** A pool of up to this many is named in full. */
const SMALL_POOL = 30;
const NAMES_IN_A_LARGE_POOL = 3;

interface PickGroupsProps {
  readonly reveal: Reveal;
  readonly matchId: string;
}

/** Everyone, grouped by what they predicted of a locked match. */
export const PickGroups = memo(function PickGroups({ reveal, matchId }: PickGroupsProps): ReactNode {
  const t = useT();
  const nameOf = useMatchName();
  const { id: myId } = useSession();
  const { players, jornada } = reveal;
  const search = useNameSearch(
    useMemo(() => players.map((player, seat) => ({ ...player, seat })), [players]),
  );
  const match = jornada.matches.find(({ id }) => id === matchId);
  const revealed = match && revealMatch(reveal, match);
  const found = useMemo(
    () =>
      revealed
        ? groupPicks(
            search.found.map((player) => [player, revealed.lineAt(player.seat)]),
            myId,
          )
        : [],
    [revealed, search.found, myId],
  );
  const groups = useLongList(found, GROUPS_AT_A_TIME, ({ pickers }) => pickers[0]?.player.id === myId);
  const drawn = useGradualCount(
    groups.visible.length,
    GROUPS_A_FRAME,
    players.length > SMALL_POOL ? GROUPS_A_FRAME : Infinity,
  );
  // A match that has only just locked waits for the sheet that shows it.
  if (!revealed) return <Loading />;

  return (
    <>
      {search.isOffered && (
        <div className={styles.search}>
          <NameSearchField search={search} />
        </div>
      )}
      <ul className={styles.groups} aria-label={t("picks.of", { match: nameOf(match) })}>
        {groups.visible.slice(0, drawn).map((group) => (
          <PickGroupRow
            key={group.key}
            group={group}
            myId={myId}
            atFirst={search.found.length > SMALL_POOL ? NAMES_IN_A_LARGE_POOL : SMALL_POOL}
            isScored={Boolean(match.result ?? liveScore(match)) || match.status === "void"}
          />
        ))}
      </ul>
      <ShowMore list={groups} />
    </>
  );
});
