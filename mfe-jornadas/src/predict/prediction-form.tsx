import {
  isOpenToPicks,
  type Jornada,
  type Match,
  type Picks,
  readTyped,
  type Season,
  spendsJoker,
  takesJokers,
} from "@quiniela/domain";
import { useMatchName } from "@quiniela/game-ui";
import type { DraftPick } from "@quiniela/remote-contract";
import type { PickSource } from "@quiniela/scoring-engine";
import { Callout, ErrorCallout, Form, Note, useFormats } from "@quiniela/ui";
import { type ReactNode, useCallback, useId, useState } from "react";
import { MatchDays } from "../rows/match-days";
import { useT } from "../texts";
import type { JokerState } from "./joker-button";
import { keepClearOfBar } from "./keep-clear-of-bar";
import { MatchPick } from "./match-pick";
import styles from "./match-pick.module.css";
import { SaveBar } from "./save-bar";
import { useLaterRows } from "./use-later-rows";

interface PredictionFormProps {
  readonly jornada: Jornada;
  /** Those still to come. One that is not open keeps its place, and is drawn by `lockedRow`. */
  readonly matches: readonly Match[];
  readonly lockedRow: (match: Match) => ReactNode;
  readonly season: Pick<Season, "pick" | "hasJokers" | "minutes">;
  /** What the server holds. */
  readonly picks: Picks;
  /** Who entered those picks that the player did not. */
  readonly marks?: Readonly<Record<string, PickSource>>;
  /** What is chosen over it. */
  readonly drafts: Readonly<Record<string, DraftPick>>;
  /** The joker's match, on the server and as chosen over that. */
  readonly joker: { readonly held?: string; readonly draft?: string | null };
  readonly isSaving: boolean;
  readonly error?: unknown;
  readonly onPick: (matchId: string, pick: DraftPick) => void;
  readonly onJoker: (matchId: string | null) => void;
  readonly onSave: () => void;
}

export function PredictionForm(props: PredictionFormProps): ReactNode {
  const { jornada, matches, season, picks, drafts, joker, onPick } = props;
  const t = useT();
  const { list } = useFormats();
  const nameOf = useMatchName();
  const id = useId();
  // The match being typed is half filled for a moment, which is no mistake.
  const [typing, setTyping] = useState<string>();
  const open = matches.filter((match) => isOpenToPicks(jornada, match));
  const unsaved = open.filter((match) => match.id in drafts);
  const halves = unsaved.filter((match) => match.id !== typing && isHalf(drafts[match.id]));

  const later = useLaterRows(jornada, open, picks);

  const hasJoker = season.hasJokers && takesJokers(jornada);
  const jokerId = joker.draft === undefined ? joker.held : joker.draft;
  const holder = jornada.matches.find((match) => match.id === jokerId && match.status !== "void");
  const isSpent = holder !== undefined && spendsJoker(jornada, holder);
  const jokerLacksPick = joker.draft && !picks[joker.draft] && !drafts[joker.draft];

  function jokerOn(match: Match): JokerState {
    if (match !== holder) return isSpent ? "spent" : "off";
    return joker.draft ? "unsaved" : "saved";
  }

  const pick = useCallback(
    (matchId: string, draft: DraftPick) => {
      setTyping(matchId);
      onPick(matchId, draft);
    },
    [onPick],
  );

  function submit(): void {
    setTyping(undefined);
    props.onSave();
  }

  return (
    <Form className={styles.form} onSubmit={submit} onFocus={keepClearOfBar}>
      <MatchDays jornada={jornada} matches={matches}>
        {(match, time) =>
          open.includes(match)
            ? !later.includes(match) && (
                <MatchPick
                  match={match}
                  time={time}
                  kind={season.pick}
                  pick={picks[match.id]}
                  source={props.marks?.[match.id]}
                  draft={drafts[match.id]}
                  joker={hasJoker ? jokerOn(match) : undefined}
                  isIncomplete={halves.includes(match)}
                  describedBy={unsaved.includes(match) ? `${id}-unsaved` : picks[match.id] && `${id}-saved`}
                  onPick={pick}
                  onJoker={props.onJoker}
                />
              )
            : props.lockedRow(match)
        }
      </MatchDays>
      <div hidden>
        <span id={`${id}-saved`}>{t("form.matchSaved")}</span>
        <span id={`${id}-unsaved`}>{t("form.matchUnsaved")}</span>
      </div>
      <Note>
        {hasJoker && t(isSpent ? "joker.spent" : "joker.free")} {t(`common.minutes${season.minutes}`)}{" "}
        {season.pick === "score" && t("common.goalsHint")}
      </Note>
      <SaveBar
        unsaved={unsaved.length + (joker.draft === undefined ? 0 : 1)}
        missing={open.filter((match) => !picks[match.id]).length}
        hasJokerLeft={hasJoker && !holder}
        isSaving={props.isSaving}
      >
        <ErrorCallout what={t("form.failed")} error={props.error} />
        {halves.length > 0 && (
          <Callout tone="error">
            {t("form.halfFilled", { count: halves.length, matches: list(halves.map(nameOf)) })}
          </Callout>
        )}
        {jokerLacksPick && <Callout tone="error">{t("error.joker_needs_pick")}</Callout>}
      </SaveBar>
    </Form>
  );
}

function isHalf(draft?: DraftPick): boolean {
  return !!draft && "teamA" in draft && readTyped(draft) === "half";
}
