import { bothNames } from "@quiniela/domain";
import {
  Badge,
  Button,
  Card,
  classNames,
  NameSearchField,
  Note,
  ShowMore,
  Spoken,
  useLongList,
  useNameSearch,
} from "@quiniela/ui";
import type { ReactNode } from "react";
import type { Line } from "../series/emphasise";
import { useT } from "../texts";
import styles from "./players-panel.module.css";

const PLAYERS_AT_A_TIME = 15;

interface PlayersPanelProps {
  readonly lines: readonly Line[];
  readonly onPick: (playerId: string, isPicked: boolean) => void;
  readonly onClear: () => void;
}

/** The legend of both charts, where the reader picks whom to compare. */
export function PlayersPanel({ lines, onPick, onClear }: PlayersPanelProps): ReactNode {
  const t = useT();
  const search = useNameSearch(lines);
  const list = useLongList(search.found, PLAYERS_AT_A_TIME, ({ color }) => color !== undefined);
  return (
    <Card>
      <div className={styles.heading}>
        <div>
          <h2>{t("players.title")}</h2>
          <Note>{t("players.hint")}</Note>
        </div>
        {lines.some(({ isPicked }) => isPicked) && (
          <Button variant="quiet" onClick={onClear}>
            {t("players.clear")}
          </Button>
        )}
      </div>
      <NameSearchField search={search} />
      <ul>
        {list.visible.map((line) => (
          <li key={line.id}>
            <PlayerChoice line={line} onPick={onPick} />
          </li>
        ))}
      </ul>
      <ShowMore list={list} />
    </Card>
  );
}

function PlayerChoice({ line, onPick }: { line: Line } & Pick<PlayersPanelProps, "onPick">): ReactNode {
  const t = useT();
  const score = line.scores.at(-1) ?? 0;
  return (
    <label className={classNames(styles.player, line.isMine && styles.mine)}>
      <input
        type="checkbox"
        checked={line.isPicked}
        onChange={({ target }) => onPick(line.id, target.checked)}
      />
      <svg className={styles.swatch} style={{ color: line.color }} viewBox="0 0 28 4" aria-hidden="true">
        <path d="M2 2h24" strokeDasharray={line.dashes} />
      </svg>
      <span className={styles.name}>
        <bdi>{bothNames(line)}</bdi> {line.isMine && <Badge tone="solid">{t("common.you")}</Badge>}
      </span>
      <span className={styles.score} aria-hidden="true">
        {score}
      </span>
      <Spoken>{t("common.points", { count: score })}</Spoken>
    </label>
  );
}
