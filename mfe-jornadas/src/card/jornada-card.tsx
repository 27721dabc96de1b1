import type { Jornada } from "@quiniela/domain";
import {
  Button,
  Callout,
  Fixture,
  Icon,
  icons,
  onDemand,
  ScoreText,
  Slot,
  Stack,
  useFormats,
  useHost,
  useSeason,
  useSession,
  useStore,
} from "@quiniela/ui";
import { memo, type ReactNode, useState } from "react";
import { LostTyping } from "../predict/lost-typing";
import { Predictions } from "../predict/predictions";
import { LazyPicks } from "../results/lazy-picks";
import { WhenNear } from "../results/when-near";
import { useT } from "../texts";
import { CardHeading } from "./card-heading";
import { ClosedBanner } from "./closed-banner";
import { MatchGroups } from "./match-groups";

const MatchNight = onDemand(() => import("../night/match-night"));

interface JornadaCardProps {
  readonly jornada: Jornada;
  /** Shows only the heading until it is asked for more. */
  readonly isFolded?: boolean;
}

/** A jornada that is still to be picked or played. */
export const JornadaCard = memo(function JornadaCard({ jornada, isFolded }: JornadaCardProps): ReactNode {
  const t = useT();
  const { shortDate } = useFormats();
  const { isViewer } = useSession();
  const picks = useStore(useHost().pool.picks);
  const { ruleset } = useSeason();
  const [isUnfolded, setUnfolded] = useState(false);
  const { id, matches, isClosed, reopened } = jornada;
  const paying = matches.filter(({ status }) => status !== "void");
  const picked = isClosed || isViewer ? undefined : paying.filter((match) => picks[match.id]).length;

  return (
    <section id={id} tabIndex={-1} aria-labelledby={`${id}-name`}>
      <Stack>
        <CardHeading
          id={`${id}-name`}
          jornada={{ ...jornada, matches: paying }}
          tiers={ruleset.tiers}
          picked={picked}
        />
        {reopened && (
          <Callout tone="warning">
            {t("card.reopened", { name: reopened.by, date: shortDate(reopened.at) })}
          </Callout>
        )}
        {isFolded && (
          <Button aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
            {t("card.matches", { count: matches.length })}
            <Icon path={isUnfolded ? icons.chevronUp : icons.chevronDown} />
          </Button>
        )}
        {(!isFolded || isUnfolded) && (
          <>
            <Slot name="jornadaActions" jornada={jornada} />
            <Matches jornada={jornada} isViewer={isViewer} />
          </>
        )}
      </Stack>
    </section>
  );
});

function Matches({
  jornada,
  isViewer,
}: {
  readonly jornada: Jornada;
  readonly isViewer: boolean;
}): ReactNode {
  if (jornada.isClosed) {
    return (
      <>
        <ClosedBanner date={jornada.date} />
        <LostTyping jornada={jornada} />
        <WhenNear>
          <MatchNight jornada={jornada} />
          <LazyPicks jornada={jornada} noResult="–" isLiveFirst />
        </WhenNear>
      </>
    );
  }
  if (!isViewer) return <Predictions jornada={jornada} />;
  return (
    <MatchGroups matches={jornada.matches} deadline={jornada.date}>
      {(match) => (
        <Fixture match={match}>
          <ScoreText isLarge>–</ScoreText>
        </Fixture>
      )}
    </MatchGroups>
  );
}
