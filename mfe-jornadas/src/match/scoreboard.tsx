import { type Jornada, liveScore, type Match } from "@quiniela/domain";
import { formatScore, TeamMark, TeamName, useMatchName } from "@quiniela/game-ui";
import { Card, LiveMark, Note, Spoken, useFormats } from "@quiniela/ui";
import type { ReactNode } from "react";
import { MatchNotes } from "../rows/match-notes";
import type { PickLine } from "../scored/pick-line";
import { PickText } from "../scored/pick-text";
import { Points } from "../scored/points";
import { useT } from "../scored/texts";
import styles from "./scoreboard.module.css";

interface ScoreboardProps {
  readonly jornada: Jornada;
  readonly match: Match;
  readonly mine?: PickLine;
  /** How the crowd split. */
  readonly children?: ReactNode;
}

/** The head of a match's page: its teams, its score or its time, and my prediction. */
export function Scoreboard({ jornada, match, mine, children }: ScoreboardProps): ReactNode {
  const t = useT();
  const nameOf = useMatchName();
  const { shortDay, time } = useFormats();
  const live = liveScore(match);
  const score = match.result ?? live;

  function status(): ReactNode {
    if (live) return <LiveMark>{t("row.live")}</LiveMark>;
    if (match.status) return t(`status.${match.status}`);
    return score ? t("match.played") : shortDay(match.kickoff ?? jornada.date);
  }

  const team = (name: string) => (
    <div className={styles.team}>
      <TeamMark team={name} />
      <TeamName team={name} />
    </div>
  );

  return (
    <Card isFlush>
      <Spoken as="h1">{nameOf(match)}</Spoken>
      <div className={styles.board}>
        {team(match.teamA)}
        <div>
          <output className={styles.score}>
            {score ? formatScore(score) : match.kickoff && !match.status ? time(match.kickoff) : "–"}
          </output>
          <Note>{status()}</Note>
        </div>
        {team(match.teamB)}
      </div>
      {children}
      <MatchNotes match={match} />
      {mine && (
        <p className={styles.mine}>
          <span>{t("match.mine")}</span> <PickText line={mine} />{" "}
          {mine.award && <Points award={mine.award} />}
        </p>
      )}
    </Card>
  );
}
