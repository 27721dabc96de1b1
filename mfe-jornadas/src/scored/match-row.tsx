import { type Jornada, liveScore, type Match, type Phase, phaseOf } from "@quiniela/domain";
import { TeamMark, TeamName } from "@quiniela/game-ui";
import { Badge, classNames, Icon, icons, Spoken } from "@quiniela/ui";
import { memo, type ReactNode } from "react";
import styles from "./match-row.module.css";
import { MatchStatus } from "./match-status";
import type { PickLine } from "./pick-line";
import { PickText } from "./pick-text";
import { Points } from "./points";
import { useT } from "./texts";

interface MatchRowProps {
  readonly jornada: Jornada;
  readonly match: Match;
  /** Mine, once it is known. */
  readonly line?: PickLine;
  /** Keeps room for my prediction and my points, which a viewer has no use for. */
  readonly hasColumns: boolean;
  /** Stands in for a score that is not in yet, in place of the kick-off. */
  readonly noResult?: string;
  /** Says what a tap on the row does. */
  readonly icon?: string;
}

/** A match that cannot be predicted here: its time or its score, my prediction and my points. */
export function MatchRow({ jornada, ...props }: MatchRowProps): ReactNode {
  return <Row {...props} phase={phaseOf(jornada, props.match)} />;
}

// It is not given the jornada, which every goal replaces.
const Row = memo(function Row({
  phase,
  match,
  line,
  hasColumns,
  noResult,
  icon = icons.chevronRight,
}: Omit<MatchRowProps, "jornada"> & { readonly phase: Phase }): ReactNode {
  const t = useT();
  const live = liveScore(match);
  const score = match.result ?? live;

  function points(): ReactNode {
    if (match.status && (match.status === "void" || !score)) {
      return <Badge tone="plain">{t(`status.${match.status}`)}</Badge>;
    }
    if (!score || !line || (line.pick && !line.award)) return null;
    return (
      <>
        <Spoken>{t(live ? "row.pointsSoFar" : "row.points")} </Spoken>
        <Points award={line.award} isBare />
      </>
    );
  }

  return (
    <span className={classNames(styles.row, !hasColumns && styles.bare)}>
      <span className={styles.status}>
        {(!score && noResult) || <MatchStatus phase={phase} match={match} />}
      </span>{" "}
      <span className={styles.teams}>
        {(["teamA", "teamB"] as const).map((side) => (
          <span key={side} className={styles.team}>
            <TeamMark team={match[side]} />
            <TeamName team={match[side]} /> <span className={styles.goals}>{score?.[side]}</span>{" "}
          </span>
        ))}
      </span>
      <span className={styles.mine}>
        {hasColumns && (
          <span className={styles.pick}>
            {line?.pick && <Spoken>{t("row.yours")} </Spoken>}
            {line && <PickText line={line} />}
          </span>
        )}{" "}
        <span>{points()}</span>
      </span>
      <Icon path={icon} size={14} />
    </span>
  );
});
