import { hasLocks, isOpenToPicks, isUpcoming, type Jornada } from "@quiniela/domain";
import { Slot, useHost, useJornadas, useSession } from "@quiniela/host";
import { Columns, Failed, Stack, useIsWide } from "@quiniela/ui";
import { type ReactNode, useId, useState } from "react";
import { JornadaHeading } from "../heading/jornada-heading";
import { NextUp, nextUpOf } from "../heading/next-up";
import { everyonePath, jornadaPath } from "../paths";
import type { ToPredict } from "../predict/to-predict";
import { FeedCredit } from "../rows/feed-credit";
import { WhenNear } from "../rows/when-near";
import type { MyLines } from "../scored/pick-line";
import { useT } from "../texts";
import styles from "./jornada-view.module.css";
import { MatchList } from "./match-list";
import { useHeld } from "./use-held";
import { useScoredParts } from "./use-scored-parts";
import type { Visit } from "./use-visit";

interface JornadaViewProps {
  readonly jornada: Jornada;
  readonly isEveryone: boolean;
  readonly missing: readonly ToPredict[];
  readonly visit: Visit;
  /** What goes above the heading. */
  readonly children: ReactNode;
  /** What goes under the matches. */
  readonly below?: ReactNode;
}

/** One jornada. Nothing that takes the other players' picks is fetched until one of its matches has locked. */
export function JornadaView({
  jornada,
  isEveryone,
  missing,
  visit,
  children,
  below,
}: JornadaViewProps): ReactNode {
  const t = useT();
  const titleId = useId();
  const seasonHasBegun = useJornadas().some(hasLocks);
  const hasSide = useIsWide() && seasonHasBegun;
  const { isViewer } = useSession();
  const [lines, setLines] = useState<MyLines>({});
  const hasStarted = hasLocks(jornada);
  const parts = useScoredParts(isViewer || !jornada.matches.every((match) => isOpenToPicks(jornada, match)));
  const Parts = parts.status === "ready" ? parts.value : undefined;
  const showsEveryone = isEveryone && hasStarted;
  const pathOf = showsEveryone ? everyonePath : jornadaPath;
  const nextUp = nextUpOf(jornada, missing, useHost().pool.now());
  const first = useHeld({ jornada, isPressing: nextUp?.isPressing }, [visit, jornada.id]);

  const standing = hasStarted && !isViewer && (
    <div className={styles.standing}>
      {Parts && <Parts.MyStanding jornada={jornada} onLines={setLines} />}
    </div>
  );

  return (
    <Columns>
      <Stack className={styles.main}>
        {children}
        <section id={jornada.id} aria-labelledby={titleId} className={styles.jornada}>
          <JornadaHeading titleId={titleId} jornada={jornada} missing={missing} pathOf={pathOf} />
          {!hasSide && standing}
          {nextUp && first.isPressing && <NextUp {...nextUp} />}
          {hasStarted && (
            <div className={styles.views}>
              {Parts && <Parts.Views id={jornada.id} current={pathOf(jornada.id)} />}
            </div>
          )}
          {parts.status === "failed" && <Failed onRetry={parts.retry}>{t("common.downloadFailed")}</Failed>}
          {showsEveryone ? (
            Parts && <Parts.Everyone key={jornada.id} jornada={jornada} />
          ) : (
            <MatchList
              key={jornada.id}
              jornada={jornada}
              asOpened={first.jornada}
              lines={lines}
              Row={Parts?.LinkedRow}
            />
          )}
        </section>
        {nextUp && !first.isPressing && <NextUp {...nextUp} />}
        {below}
        {Parts && hasStarted && !showsEveryone && isUpcoming(jornada) && (
          <WhenNear key={jornada.id}>
            <Parts.Outlook jornada={jornada} />
          </WhenNear>
        )}
        <FeedCredit />
      </Stack>
      {hasSide && (
        <Stack>
          {standing}
          <Slot name="liveTable" />
        </Stack>
      )}
    </Columns>
  );
}
