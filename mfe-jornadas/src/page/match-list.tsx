import { isLocked, isOpenToPicks, type Jornada, type Match, phaseOf } from "@quiniela/domain";
import { useMatchName } from "@quiniela/game-ui";
import { useHost, useSession, useStore } from "@quiniela/host";
import { Stack } from "@quiniela/ui";
import type { ReactNode } from "react";
import { LockLine } from "../predict/lock-line";
import { Predictions } from "../predict/predictions";
import { MatchDays } from "../rows/match-days";
import { MatchGroup } from "../rows/match-group";
import { MatchNotes } from "../rows/match-notes";
import type { MyLines } from "../scored/pick-line";
import { useT } from "../texts";
import styles from "./jornada-view.module.css";
import type { ScoredParts } from "./use-scored-parts";

type Stage = "live" | "ahead" | "played" | "off";

interface MatchListProps {
  readonly jornada: Jornada;
  /** The jornada as the reader found it. Its matches keep their places, whatever happens to them since. */
  readonly asOpened: Jornada;
  readonly lines: MyLines;
  /** Draws a match that has no boxes. Until it has been fetched, such a match is only named. */
  readonly Row?: ScoredParts["LinkedRow"];
}

/** A jornada's matches, a row each. On match night the scores come first, and otherwise the matches to come. */
export function MatchList({ jornada, asOpened, lines, Row }: MatchListProps): ReactNode {
  const t = useT();
  const nameOf = useMatchName();
  const { isViewer } = useSession();
  const picks = useStore(useHost().pool.ownPicks);
  const placeOf = (match: Match) =>
    isOpenToPicks(jornada, match)
      ? "ahead"
      : stageOf(asOpened, asOpened.matches.find(({ id }) => id === match.id) ?? match);
  const matchesAt = (stage: Stage) => jornada.matches.filter((match) => placeOf(match) === stage);
  const hasOpen = jornada.matches.some((match) => isOpenToPicks(jornada, match));
  const [live, ahead] = [matchesAt("live"), matchesAt("ahead")];

  function row(match: Match): ReactNode {
    const pick = picks[match.id];
    const line = isLocked(jornada, match) ? (lines[match.id] ?? (pick && { pick })) : undefined;
    return (
      <>
        {Row ? (
          <Row jornada={jornada} match={match} line={line} hasColumns={!isViewer} />
        ) : (
          <p className={styles.named}>{nameOf(match)}</p>
        )}
        <MatchNotes match={match} />
      </>
    );
  }

  const group = (title: string, matches: readonly Match[]) => (
    <MatchGroup title={title} matches={matches} hasColumns={!isViewer}>
      {row}
    </MatchGroup>
  );

  const played = group(t("group.played"), matchesAt("played"));

  return (
    <Stack>
      {hasOpen && <LockLine jornada={jornada} picks={isViewer ? undefined : picks} />}
      {group(t(live.every(({ result }) => result) ? "group.played" : "group.live"), live)}
      {live.length > 0 && played}
      {hasOpen && !isViewer ? (
        <Predictions jornada={jornada} matches={ahead} lockedRow={row} />
      ) : (
        <MatchDays jornada={jornada} matches={ahead} hasColumns={!isViewer}>
          {row}
        </MatchDays>
      )}
      {live.length === 0 && played}
      {group(t("group.off"), matchesAt("off"))}
    </Stack>
  );
}

function stageOf(jornada: Jornada, match: Match): Stage {
  const phase = phaseOf(jornada, match);
  if (phase === "live" || phase === "played") return phase;
  return phase === "locked" || isOpenToPicks(jornada, match) ? "ahead" : "off";
}
