import { Avatar, formatReasons } from "@quiniela/game-ui";
import { Badge, Button, Note, useTranslator } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { PickText } from "../scored/pick-text";
import { Points } from "../scored/points";
import { useT } from "../scored/texts";
import type { PickGroup } from "./group-picks";
import styles from "./pick-groups.module.css";

const MORE_NAMES = 50;

interface PickGroupRowProps {
  readonly group: PickGroup;
  readonly myId: string;
  /** How many names show before more are asked for. */
  readonly atFirst: number;
  /** The match has a score, so every group has points to show, if only zero. */
  readonly isScored: boolean;
}

/** One prediction, who made it, and what it earns. A tap on the points says why. */
export function PickGroupRow({
  group: { line, pickers },
  myId,
  atFirst,
  isScored,
}: PickGroupRowProps): ReactNode {
  const t = useT();
  const { language } = useTranslator();
  const [more, setMore] = useState(0);
  const [isExplained, setExplained] = useState(false);
  const named = pickers.slice(0, atFirst + more);
  const reasons = line.award?.points ? formatReasons(line.award, language) : undefined;

  return (
    <li className={styles.group}>
      <span className={styles.pick}>
        <PickText line={line} />
      </span>{" "}
      <span className={styles.pickers}>
        {named.map(({ player, source }) => (
          <span key={player.id} className={styles.picker}>
            <Avatar player={player} />
            <span>
              <bdi>{player.name}</bdi> {player.id === myId && <Badge tone="solid">{t("common.you")}</Badge>}{" "}
              {source && <small>{t(`picks.source.${source}`)} </small>}
            </span>
          </span>
        ))}
        {named.length < pickers.length && (
          <Button variant="quiet" onClick={() => setMore(more + MORE_NAMES)}>
            {t("picks.more", { count: pickers.length - named.length })}
          </Button>
        )}
      </span>{" "}
      <span className={styles.points}>
        {reasons ? (
          <button
            type="button"
            aria-expanded={isExplained}
            title={reasons}
            onClick={() => setExplained(!isExplained)}
          >
            <Points award={line.award} />
          </button>
        ) : (
          isScored && <Points />
        )}
      </span>
      {isExplained && reasons && <Note className={styles.reasons}>{reasons}</Note>}
    </li>
  );
}
