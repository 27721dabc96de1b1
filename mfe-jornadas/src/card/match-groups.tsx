import type { Instant, Match } from "@quiniela/domain";
import { Card, useFormats } from "@quiniela/ui";
import type { ReactNode } from "react";
import { FirstLeg } from "./first-leg";
import styles from "./match-groups.module.css";
import { MatchStatus } from "./match-status";

interface MatchGroupsProps {
  readonly matches: readonly Match[];
  /** Heads the matches that have no kick-off of their own. */
  readonly deadline: Instant;
  readonly children: (match: Match) => ReactNode;
}

/** A jornada's matches in one card per kick-off time, earliest first. */
export function MatchGroups({ matches, deadline, children }: MatchGroupsProps): ReactNode {
  const { longDate } = useFormats();
  const timeOf = (match: Match) => match.kickoff ?? deadline;
  const times = [...new Set(matches.map(timeOf))].sort();

  return times.map((time) => (
    <div key={time} className={styles.group}>
      <time dateTime={time}>{longDate(time)}</time>
      <Card isFlush>
        {matches
          .filter((match) => timeOf(match) === time)
          .map((match) => (
            <div key={match.id} className={styles.match}>
              {children(match)}
              <FirstLeg match={match} />
              <MatchStatus match={match} />
            </div>
          ))}
      </Card>
    </div>
  ));
}
