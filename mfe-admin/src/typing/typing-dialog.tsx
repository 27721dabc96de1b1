import { Button, Dialog, FormActions } from "@quiniela/ui";
import { type ComponentProps, type ReactNode, useState } from "react";
import { useT } from "../texts";

interface TypingDialogProps extends ComponentProps<typeof Dialog> {
  readonly hasTyping: boolean;
}

/** A dialog around a long form. Escape, a phone's Back and the cross ask before they throw typing away. */
export function TypingDialog({ title, hasTyping, onClose, children }: TypingDialogProps): ReactNode {
  const t = useT();
  const [isAsking, setAsking] = useState(false);
  const keep = () => setAsking(false);
  return (
    <Dialog title={title} onClose={hasTyping ? () => setAsking(true) : onClose}>
      {children}
      {isAsking && (
        <Dialog title={t("typing.question")} onClose={keep}>
          <FormActions>
            <Button onClick={keep}>{t("typing.keep")}</Button>
            <Button variant="danger" onClick={onClose}>
              {t("typing.discard")}
            </Button>
          </FormActions>
        </Dialog>
      )}
    </Dialog>
  );
}
