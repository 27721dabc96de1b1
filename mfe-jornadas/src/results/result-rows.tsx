import type { Jornada, Match } from "@quiniela/domain";
import { useSession } from "@quiniela/host";
import { icons, Loaded, Note, useGradualCount } from "@quiniela/ui";
import { type ReactNode, useDeferredValue, useState } from "react";
import { CrowdSplitBar } from "../match/crowd-split-bar";
import { PickGroups } from "../match/pick-groups";
import { MatchGroup } from "../rows/match-group";
import { MatchNotes } from "../rows/match-notes";
import { MatchRow } from "../scored/match-row";
import { type Reveal, revealMatch } from "../scored/reveal";
import { useT } from "../scored/texts";
import { useReveal } from "../scored/use-reveal";
import styles from "./result-rows.module.css";

const ROWS_A_FRAME = 2;
/** With no more predictions than this in a jornada, they all show from the start. */
const FEW_PICKS = 24;

/** A jornada's matches, a row each. A row unfolds in place, since a finished season's matches have no page. */
export function ResultRows({ jornada }: { readonly jornada: Jornada }): ReactNode {
  const { isViewer } = useSession();
  const drawn = useGradualCount(jornada.matches.length, ROWS_A_FRAME);
  // Scoring everyone's picks again after a goal is work that a tap can interrupt.
  return (
    <Loaded from={useDeferredValue(useReveal(jornada))}>
      {(reveal) => (
        <MatchGroup matches={reveal.jornada.matches.slice(0, drawn)} hasColumns={!isViewer}>
          {(match) => <ResultRow reveal={reveal} match={match} />}
        </MatchGroup>
      )}
    </Loaded>
  );
}

function ResultRow({ reveal, match }: { readonly reveal: Reveal; readonly match: Match }): ReactNode {
  const t = useT();
  const { id: myId, isViewer } = useSession();
  const { jornada, players } = reveal;
  const [isUnfolded, setUnfolded] = useState(players.length * jornada.matches.length <= FEW_PICKS);
  const revealed = revealMatch(reveal, match);
  const mine = revealed?.lineAt(players.findIndex(({ id }) => id === myId));

  return (
    <>
      <button type="button" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
        <MatchRow
          jornada={jornada}
          match={match}
          line={isViewer ? undefined : mine}
          hasColumns={!isViewer}
          noResult={t("results.unset")}
          icon={isUnfolded ? icons.chevronUp : icons.chevronDown}
        />
      </button>
      <MatchNotes match={match} />
      {isUnfolded && (
        <div className={styles.everyone}>
          {revealed ? (
            <>
              <CrowdSplitBar crowd={revealed.crowd} myPick={mine?.pick} />
              <PickGroups reveal={reveal} matchId={match.id} />
            </>
          ) : (
            <Note>{t("match.hidden")}</Note>
          )}
        </div>
      )}
    </>
  );
}
