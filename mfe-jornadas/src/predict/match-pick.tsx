import type { Match } from "@quiniela/domain";
import type { PickSource, Score } from "@quiniela/scoring-engine";
import { Fixture, formatMatch, Note, ScoreBoxes, type TypedScore, typedFrom } from "@quiniela/ui";
import { memo, type ReactNode } from "react";
import { useT } from "../texts";

interface MatchPickProps {
  readonly match: Match;
  /** What the server holds. */
  readonly pick?: Score;
  /** Who entered it, if the player did not. */
  readonly source?: PickSource;
  /** What is typed over it. */
  readonly draft?: TypedScore;
  readonly isIncomplete: boolean;
  readonly describedBy?: string;
  readonly onType: (matchId: string, typed: TypedScore) => void;
}

/** One row of the prediction form. A digit redraws its own row and no other. */
export const MatchPick = memo(function MatchPick({
  match,
  pick,
  source,
  draft,
  onType,
  ...boxes
}: MatchPickProps): ReactNode {
  const t = useT();
  const isSaved = !draft && pick !== undefined;
  return (
    <fieldset aria-label={formatMatch(match)}>
      <Fixture match={match}>
        <ScoreBoxes
          {...boxes}
          match={match}
          value={draft ?? typedFrom(pick)}
          isSaved={isSaved}
          onChange={(typed) => onType(match.id, typed)}
        />
      </Fixture>
      {isSaved && source && (
        <Note style={{ textAlign: "center", paddingBottom: "var(--space-2)" }}>
          {t(`picks.source.${source}`)}
        </Note>
      )}
    </fieldset>
  );
});
