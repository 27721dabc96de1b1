import type { Match } from "@quiniela/domain";
import { classNames } from "@quiniela/ui";
import type { ReactNode } from "react";
import { TeamMark } from "../teams/team-mark";
import styles from "./fixture.module.css";
import { TeamName } from "./team-name";

interface FixtureProps {
  readonly match: Pick<Match, "teamA" | "teamB">;
  /** What stands between the teams: a score, or the boxes to type one. */
  readonly children: ReactNode;
}

export function Fixture({ match, children }: FixtureProps): ReactNode {
  return (
    <div className={styles.fixture}>
      <Team name={match.teamA} className={styles.home} />
      {children}
      <Team name={match.teamB} />
    </div>
  );
}

function Team({ name, className }: { readonly name: string; readonly className?: string }): ReactNode {
  return (
    <span className={classNames(styles.team, className)}>
      <TeamMark team={name} />
      <TeamName team={name} />
    </span>
  );
}

/** A score, or what stands in for one, in the display face. */
export function ScoreText({
  isLarge,
  children,
}: {
  readonly isLarge?: boolean;
  readonly children: ReactNode;
}): ReactNode {
  return <span className={classNames(styles.score, isLarge && styles.large)}>{children}</span>;
}
