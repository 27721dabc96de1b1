import { Dialog } from "@quiniela/ui";
import { type ComponentProps, type ReactNode, useState } from "react";
import { DiscardQuestion } from "./discard-question";
import { LeaveGuard } from "./leave-guard";

interface TypingDialogProps extends ComponentProps<typeof Dialog> {
  readonly hasTyping: boolean;
}

/** A dialog around a form. Escape, Back, the cross and closing the page ask before they throw typing away. */
export function TypingDialog({ title, hasTyping, onClose, children }: TypingDialogProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <Dialog title={title} onClose={hasTyping ? () => setAsking(true) : onClose}>
      {children}
      {isAsking && <DiscardQuestion onKeep={() => setAsking(false)} onDiscard={onClose} />}
      <LeaveGuard hasTyping={hasTyping} onDiscard={onClose} />
    </Dialog>
  );
}
