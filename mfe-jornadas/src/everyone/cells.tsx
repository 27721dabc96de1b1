import { type Jornada, liveScore, type Match } from "@quiniela/domain";
import { formatPick, formatScore, useMatchName, useTeam } from "@quiniela/game-ui";
import { classNames, Icon, icons, Link, Spoken } from "@quiniela/ui";
import { memo, type ReactNode } from "react";
import { matchPath } from "../paths";
import type { PickLine } from "../scored/pick-line";
import { useT } from "../scored/texts";
import styles from "./picks-grid.module.css";

/** A match's two codes over its score. It leads to the match's page. */
export function MatchHeader({
  jornada,
  match,
}: {
  readonly jornada: Jornada;
  readonly match: Match;
}): ReactNode {
  const t = useT();
  const name = useMatchName()(match);
  const live = liveScore(match);
  const score = match.status === "void" ? undefined : (match.result ?? live);
  const state = live ? t("row.live") : match.status && t(`status.${match.status}`);
  return (
    <th
      scope="col"
      className={styles.match}
      aria-label={[name, state, score && formatScore(score)].filter(Boolean).join(", ")}
    >
      <Link href={matchPath(jornada.id, match.id)} title={[name, state].filter(Boolean).join(" · ")}>
        <span aria-hidden="true">{useTeam(match.teamA).code}</span>
        <span aria-hidden="true">{useTeam(match.teamB).code}</span>
        <Spoken>{[name, state].filter(Boolean).join(", ")} </Spoken>
        <strong className={classNames(live && styles.live)}>
          {score ? formatScore(score) : <span aria-hidden="true">{match.status === "void" ? "×" : "·"}</span>}
        </strong>
      </Link>
    </th>
  );
}

/** A prediction, with its points as a small figure and its joker as a line below. */
export const PickCell = memo(function PickCell({ pick, hasJoker, award }: PickLine): ReactNode {
  const t = useT();
  if (!pick) {
    return (
      <td className={styles.none} aria-label={t("picks.none")}>
        {t("picks.noneShort")}
      </td>
    );
  }
  const points = award?.points ?? 0;
  const isBest = award?.hit === ("outcome" in pick ? "outcome" : "exact");
  const said = [
    formatPick(pick),
    hasJoker && t("common.joker"),
    award && t("common.points", { count: points }),
  ];
  return (
    <td
      className={classNames(points > 0 && (isBest ? styles.best : styles.paid), hasJoker && styles.joker)}
      aria-label={said.filter(Boolean).join(", ")}
    >
      {formatPick(pick)}
      {points > 0 && <sub>{points}</sub>}
    </td>
  );
});

/** A prediction that may not be seen yet, or that is still to come. Which of the two may be unknown. */
export const HiddenCell = memo(function HiddenCell({ isPicked }: { readonly isPicked?: boolean }): ReactNode {
  const t = useT();
  const words = t(isPicked === undefined ? "grid.hidden" : isPicked ? "grid.picked" : "grid.pending");
  return (
    <td className={styles.none} aria-label={words} title={words}>
      {isPicked === false ? "–" : <Icon path={isPicked ? icons.check : icons.lock} size={14} />}
    </td>
  );
});
