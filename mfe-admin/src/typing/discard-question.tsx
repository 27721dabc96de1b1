import { Button, Dialog, FormActions } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";

interface DiscardQuestionProps {
  readonly onKeep: () => void;
  readonly onDiscard: () => void;
}

export function DiscardQuestion({ onKeep, onDiscard }: DiscardQuestionProps): ReactNode {
  const t = useT();
  return (
    <Dialog title={t("typing.question")} onClose={onKeep}>
      <FormActions>
        <Button onClick={onKeep}>{t("typing.keep")}</Button>
        <Button variant="danger" onClick={onDiscard}>
          {t("typing.discard")}
        </Button>
      </FormActions>
    </Dialog>
  );
}
