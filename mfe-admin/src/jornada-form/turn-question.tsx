import type { Match } from "@quiniela/domain";
import { useMatchName } from "@quiniela/game-ui";
import { Button, Dialog, FormActions, useFormats } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";

interface TurnQuestionProps {
  readonly matches: readonly Match[];
  /** With no answer, nothing is saved. */
  readonly onAnswer: (turns?: boolean) => void;
}

/** Asked before a swap of home and away is saved. */
export function TurnQuestion({ matches, onAnswer }: TurnQuestionProps): ReactNode {
  const t = useT();
  const { list } = useFormats();
  const matchName = useMatchName();
  return (
    <Dialog title={t("turn.title")} onClose={() => onAnswer()}>
      <p>{t("turn.changesSides", { matches: list(matches.map(matchName)) })}</p>
      <p>{t("turn.ifTurned")}</p>
      <p>{t("turn.ifKept")}</p>
      <FormActions>
        <Button onClick={() => onAnswer(false)}>{t("turn.keep")}</Button>
        <Button variant="primary" onClick={() => onAnswer(true)}>
          {t("turn.submit")}
        </Button>
      </FormActions>
    </Dialog>
  );
}
