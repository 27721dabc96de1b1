import type { Instant, Match, Scores, Season } from "@quiniela/domain";
import type { PickSource } from "@quiniela/scoring-engine";
import {
  Callout,
  ErrorCallout,
  Form,
  formatMatch,
  Note,
  readTyped,
  type TypedScore,
  typedFrom,
  useFormats,
} from "@quiniela/ui";
import { type ReactNode, useCallback, useId, useState } from "react";
import { MatchGroups } from "../card/match-groups";
import { useT } from "../texts";
import { MatchPick } from "./match-pick";
import { SaveBar } from "./save-bar";

export type TypedScores = Readonly<Record<string, TypedScore>>;

interface PredictionFormProps {
  readonly matches: readonly Match[];
  readonly deadline: Instant;
  readonly minutes: Season["minutes"];
  /** What the server holds. */
  readonly picks: Scores;
  /** Who entered those picks that the player did not. */
  readonly marks?: Readonly<Record<string, PickSource>>;
  /** What is typed over it. */
  readonly drafts: TypedScores;
  readonly isSaving: boolean;
  readonly error?: unknown;
  readonly onType: (matchId: string, typed: TypedScore) => void;
  readonly onSave: () => void;
}

export function PredictionForm({
  matches,
  deadline,
  minutes,
  picks,
  marks,
  drafts,
  isSaving,
  error,
  onType,
  onSave,
}: PredictionFormProps): ReactNode {
  const t = useT();
  const { list } = useFormats();
  const id = useId();
  // The match being typed is half filled for a moment, which is no mistake.
  const [typing, setTyping] = useState<string>();
  const unsaved = matches.filter((match) => drafts[match.id]);
  const halves = unsaved.filter(
    (match) => match.id !== typing && readTyped(drafts[match.id] ?? typedFrom(undefined)) === "half",
  );

  const type = useCallback(
    (matchId: string, typed: TypedScore) => {
      setTyping(matchId);
      onType(matchId, typed);
    },
    [onType],
  );

  function submit(): void {
    setTyping(undefined);
    onSave();
  }

  return (
    <Form onSubmit={submit}>
      <MatchGroups matches={matches} deadline={deadline}>
        {(match) => (
          <MatchPick
            match={match}
            pick={picks[match.id]}
            source={marks?.[match.id]}
            draft={drafts[match.id]}
            isIncomplete={halves.includes(match)}
            describedBy={drafts[match.id] ? `${id}-unsaved` : picks[match.id] && `${id}-saved`}
            onType={type}
          />
        )}
      </MatchGroups>
      <div hidden>
        <span id={`${id}-saved`}>{t("form.matchSaved")}</span>
        <span id={`${id}-unsaved`}>{t("form.matchUnsaved")}</span>
      </div>
      <Note>
        {t(`common.minutes${minutes}`)} {t("common.goalsHint")}
      </Note>
      <SaveBar
        unsaved={unsaved.length}
        missing={matches.filter((match) => !picks[match.id] && match.status !== "void").length}
        isSaving={isSaving}
      >
        <ErrorCallout what={t("form.failed")} error={error} />
        {halves.length > 0 && (
          <Callout tone="error">
            {t("form.halfFilled", { count: halves.length, matches: list(halves.map(formatMatch)) })}
          </Callout>
        )}
      </SaveBar>
    </Form>
  );
}
