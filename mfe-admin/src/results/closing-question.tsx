import type { LockMode, Match } from "@quiniela/domain";
import { useMatchName } from "@quiniela/game-ui";
import { ConfirmDialog, useFormats } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";

interface ClosingQuestionProps {
  readonly lock?: LockMode;
  /** The open matches that are about to get a score. */
  readonly matches: readonly Match[];
  readonly onConfirm: () => Promise<void>;
  readonly onClose: () => void;
}

/** Asked before a score closes a match, or a whole jornada, and so shows its predictions. */
export function ClosingQuestion({ lock, matches, ...answers }: ClosingQuestionProps): ReactNode {
  const t = useT();
  const { list } = useFormats();
  const named = { count: matches.length, matches: list(matches.map(useMatchName())) };
  const [title, effect, confirmLabel] =
    lock === "match"
      ? [
          t("results.matchesOpen", named),
          t("results.willCloseMatches", named),
          t("results.saveAndCloseMatches", named),
        ]
      : [t("results.stillOpen"), t("results.willClose"), t("results.saveAndClose")];
  return (
    <ConfirmDialog title={title} confirmLabel={confirmLabel} failure={t("results.failed")} {...answers}>
      <p>{effect}</p>
    </ConfirmDialog>
  );
}
