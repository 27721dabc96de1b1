import type { MissingPicks } from "@quiniela/api";
import type { PoolPlayer } from "@quiniela/domain";
import { Button, Note, ShowMore, useLongList } from "@quiniela/ui";
import { type ReactNode, useId } from "react";
import { useT } from "../texts";
import styles from "./missing.module.css";

const PAGE_SIZE = 30;

interface EnteredListProps extends Pick<MissingPicks, "entered"> {
  readonly players: readonly PoolPlayer[];
  readonly onCorrect: (player: PoolPlayer) => void;
}

/** The players for whom this admin entered picks that can still be corrected. */
export function EnteredList({ players, entered = {}, onCorrect }: EnteredListProps): ReactNode {
  const t = useT();
  const titleId = useId();
  const list = useLongList(
    players.filter(({ id }) => entered[id]),
    PAGE_SIZE,
  );
  if (list.visible.length === 0) return null;
  return (
    <>
      <h3 id={titleId}>{t("missing.entered")}</h3>
      <ul className={styles.players} aria-labelledby={titleId}>
        {list.visible.map((player) => (
          <li key={player.id}>
            <div>
              <strong>{player.fullName}</strong>
              <Note>{t("missing.enteredCount", { count: entered[player.id]?.length ?? 0 })}</Note>
            </div>
            <Button
              variant="quiet"
              aria-label={`${t("missing.correct")}: ${player.fullName}`}
              onClick={() => onCorrect(player)}
            >
              {t("missing.correct")}
            </Button>
          </li>
        ))}
      </ul>
      <ShowMore list={list} />
    </>
  );
}
