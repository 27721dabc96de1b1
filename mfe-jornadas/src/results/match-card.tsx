import { liveScore, type Match } from "@quiniela/domain";
import { countingResult, type PoolPick } from "@quiniela/scoring-engine";
import {
  Button,
  Card,
  Fixture,
  formatMatch,
  formatScore,
  Icon,
  icons,
  ScoreText,
  ShowMore,
  useLongList,
} from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { FirstLeg } from "../card/first-leg";
import { MatchStatus } from "../card/match-status";
import { useT } from "../texts";
import styles from "./match-card.module.css";
import type { PickLine } from "./pick-lines";
import { PickRow } from "./pick-row";
import { PoolSplitBar } from "./pool-split-bar";

const PAGE = 50;

interface MatchCardProps {
  readonly match: Match;
  readonly lines: readonly PickLine[];
  readonly pool: readonly PoolPick[];
  readonly myId: string;
  readonly noResult: string;
  /** Shows only my pick until it is unfolded. */
  readonly canFold?: boolean;
}

/** One match of a closed jornada: its score, how the pool picked, my pick, then everyone else's. */
export function MatchCard({ match, lines, pool, myId, noResult, canFold }: MatchCardProps): ReactNode {
  const t = useT();
  const [isUnfolded, setUnfolded] = useState(false);
  const mine = lines.find(({ player }) => player.id === myId);
  const others = useLongList(
    lines.filter((line) => line !== mine),
    PAGE,
  );
  const showsOthers = !canFold || isUnfolded;
  const isScored = countingResult(match) !== undefined || match.status === "void";
  const score = match.result ?? liveScore(match);

  return (
    <Card isFlush>
      <Fixture match={match}>
        <ScoreText isLarge={score !== undefined}>{score ? formatScore(score) : noResult}</ScoreText>
      </Fixture>
      <FirstLeg match={match} />
      <MatchStatus match={match} />
      <PoolSplitBar pool={pool} myPick={mine?.score} />
      <ul className={styles.picks} aria-label={t("picks.of", { match: formatMatch(match) })}>
        {mine && <PickRow line={mine} isScored={isScored} isMine />}
        {showsOthers &&
          others.visible.map((line) => <PickRow key={line.player.id} line={line} isScored={isScored} />)}
      </ul>
      {showsOthers && <ShowMore list={others} />}
      {canFold && (
        <div className={styles.fold}>
          <Button variant="quiet" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
            {t("picks.everyone", { players: lines.length })}
            <Icon path={isUnfolded ? icons.chevronUp : icons.chevronDown} />
          </Button>
        </div>
      )}
    </Card>
  );
}
