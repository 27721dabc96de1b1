import { type Match, readTyped, type TypedScore, typedFrom } from "@quiniela/domain";
import { Fixture, formatMatch, ScoreBoxes } from "@quiniela/game-ui";
import type { Score } from "@quiniela/scoring-engine";
import { Button, ErrorCallout, Note, useAction } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "../texts";
import { LeaveGuard } from "../typing/leave-guard";
import styles from "./waiting-score.module.css";

interface WaitingScoreProps {
  readonly match: Match;
  readonly jornadaName: string;
  /** As the provider gives it. */
  readonly score: Score;
  readonly onConfirm: (score: Score) => Promise<void>;
}

/** A doubtful score, which one tap makes the result, corrected or not. */
export function WaitingScore({ match, jornadaName, score, onConfirm }: WaitingScoreProps): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState<TypedScore>();
  const confirm = useAction(onConfirm);
  const boxes = typed ?? typedFrom(score);
  const read = readTyped(boxes);
  const complete = read === "half" ? null : read;

  return (
    <li>
      <Fixture match={match}>
        <ScoreBoxes match={match} value={boxes} isIncomplete={!complete} onChange={setTyped} />
      </Fixture>
      <div className={styles.verdict}>
        <Note>{jornadaName}</Note>
        <Button
          onClick={() => complete && confirm.run(complete)}
          variant="primary"
          aria-label={`${t("feed.confirm")}: ${formatMatch(match)}`}
          disabled={!complete}
          isBusy={confirm.isPending}
        >
          {t("feed.confirm")}
        </Button>
      </div>
      <ErrorCallout error={confirm.error} />
      <LeaveGuard hasTyping={typed !== undefined} />
    </li>
  );
}
