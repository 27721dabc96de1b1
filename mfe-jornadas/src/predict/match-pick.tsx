import { type Match, typedFrom } from "@quiniela/domain";
import { ScoreBoxes, TeamMark, TeamName, useMatchName } from "@quiniela/game-ui";
import type { DraftPick } from "@quiniela/remote-contract";
import type { AnyPick, PickKind, PickSource } from "@quiniela/scoring-engine";
import { classNames, Note, onDemand } from "@quiniela/ui";
import { memo, type ReactNode } from "react";
import { MatchNotes } from "../rows/match-notes";
import { useT } from "../texts";
import type { JokerState } from "./joker-button";
import styles from "./match-pick.module.css";
import { TeamForm } from "./team-form";

const JokerButton = onDemand(() => import("./joker-button"), null);
const SignButtons = onDemand(() => import("./sign-buttons"), null);

interface MatchPickProps {
  readonly match: Match;
  /** Its kick-off, where the heading above does not give it. */
  readonly time?: string;
  readonly kind: PickKind;
  /** What the server holds. */
  readonly pick?: AnyPick;
  /** Who entered it, if the player did not. */
  readonly source?: PickSource;
  /** What is chosen over it. */
  readonly draft?: DraftPick;
  /** Only where there is a joker to play. */
  readonly joker?: JokerState;
  readonly isIncomplete: boolean;
  readonly describedBy?: string;
  readonly onPick: (matchId: string, pick: DraftPick) => void;
  readonly onJoker: (matchId: string | null) => void;
}

/** One row of the prediction form. A digit redraws its own row and no other. */
export const MatchPick = memo(function MatchPick(props: MatchPickProps): ReactNode {
  const { match, kind, pick, source, draft, joker } = props;
  const t = useT();
  const nameOf = useMatchName();
  const when = match.status ? t(`status.${match.status}`) : props.time;

  const team = (name: string) => (
    <div className={styles.team}>
      <TeamMark team={name} />
      <div>
        <TeamName team={name} />
        <TeamForm team={name} />
      </div>
    </div>
  );

  return (
    <>
      <fieldset aria-label={nameOf(match)} className={styles.match} data-missing={pick ? undefined : ""}>
        <div className={classNames(styles.row, kind === "score" && styles.scores)}>
          {team(match.teamA)}
          <div className={styles.control}>
            {when && <small>{when}</small>}
            <PickControl {...props} />
          </div>
          {team(match.teamB)}
          {joker && (
            <div className={styles.joker}>
              <JokerButton state={joker} onChange={(isOn) => props.onJoker(isOn ? match.id : null)} />
            </div>
          )}
        </div>
      </fieldset>
      {pick && draft === undefined && source && (
        <Note className={styles.source}>{t(`picks.source.${source}`)}</Note>
      )}
      <MatchNotes match={match} />
    </>
  );
});

function PickControl({
  match,
  kind,
  pick,
  draft,
  isIncomplete,
  describedBy,
  onPick,
}: MatchPickProps): ReactNode {
  const shown = draft === undefined ? pick : draft;
  const common = { match, describedBy, isSaved: draft === undefined && pick !== undefined };
  if (kind === "outcome") {
    return (
      <SignButtons
        {...common}
        value={shown && "outcome" in shown ? shown.outcome : undefined}
        onChange={(outcome) => onPick(match.id, outcome && { outcome })}
      />
    );
  }
  return (
    <ScoreBoxes
      {...common}
      value={
        shown && "teamA" in shown
          ? { teamA: String(shown.teamA), teamB: String(shown.teamB) }
          : typedFrom(undefined)
      }
      isIncomplete={isIncomplete}
      onChange={(typed) => onPick(match.id, typed)}
    />
  );
}
