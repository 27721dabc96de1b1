import { isLocked, type Jornada, type Match } from "@quiniela/domain";
import { Slot, useHost, useSession, useStore } from "@quiniela/host";
import { isUnplayed } from "@quiniela/scoring-engine";
import {
  Callout,
  Card,
  Columns,
  Icon,
  icons,
  Link,
  Loaded,
  Stack,
  useIsWide,
  useJornadaName,
} from "@quiniela/ui";
import { type ReactNode, useDeferredValue } from "react";
import { WhatINeed } from "../night/what-i-need";
import { jornadaPath } from "../paths";
import { FeedCredit } from "../rows/feed-credit";
import { revealMatch } from "../scored/reveal";
import { scoredView } from "../scored/scored-view";
import { useT } from "../scored/texts";
import { useReveal } from "../scored/use-reveal";
import { CrowdSplitBar } from "./crowd-split-bar";
import styles from "./match-page.module.css";
import { PickGroups } from "./pick-groups";
import { Scoreboard } from "./scoreboard";

interface MatchPageProps {
  readonly jornada: Jornada;
  readonly match: Match;
}

/** One match: how the crowd split over it, what I need of it, and who predicted what. */
export default scoredView(function MatchPage(props: MatchPageProps): ReactNode {
  const nameOf = useJornadaName();
  const isWide = useIsWide();
  const { jornada, match } = props;
  return (
    <Columns>
      <Stack>
        <Link className={styles.back} href={jornadaPath(jornada.id)}>
          <Icon path={icons.chevronLeft} size={16} />
          {nameOf(jornada)}
        </Link>
        {isLocked(jornada, match) ? <LockedMatch {...props} /> : <HiddenMatch {...props} />}
        <FeedCredit />
      </Stack>
      {isWide && (
        <Stack>
          <Slot name="liveTable" />
        </Stack>
      )}
    </Columns>
  );
});

function HiddenMatch({ jornada, match }: MatchPageProps): ReactNode {
  const t = useT();
  const pick = useStore(useHost().pool.ownPicks)[match.id];
  const hasJoker = useStore(useHost().pool.jokers)[jornada.id] === match.id;
  return (
    <>
      <Scoreboard jornada={jornada} match={match} mine={pick && { pick, hasJoker }} />
      {match.status !== "void" && <Callout>{t("match.hidden")}</Callout>}
    </>
  );
}

function LockedMatch({ jornada, match }: MatchPageProps): ReactNode {
  const t = useT();
  const { id: myId, isViewer } = useSession();
  const reveal = useReveal(jornada);
  const deferred = useDeferredValue(reveal);
  const scored = reveal.status === "ready" ? reveal.value : undefined;
  const revealed = scored && revealMatch(scored, match);
  const mine = isViewer
    ? undefined
    : revealed?.lineAt(scored?.players.findIndex(({ id }) => id === myId) ?? -1);

  return (
    <>
      <Scoreboard jornada={jornada} match={match} mine={mine}>
        {revealed && <CrowdSplitBar crowd={revealed.crowd} myPick={mine?.pick} />}
      </Scoreboard>
      {revealed && !isViewer && isUnplayed(match) && <WhatINeed jornada={jornada} matchId={match.id} />}
      <Loaded from={deferred}>
        {(loaded) => (
          <div>
            <h2 className={styles.title}>{t(match.live ? "match.everyoneLive" : "tabs.everyone")}</h2>
            <Card isFlush>
              <PickGroups reveal={loaded} matchId={match.id} />
            </Card>
          </div>
        )}
      </Loaded>
    </>
  );
}
