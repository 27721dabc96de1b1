import { isSameChoice } from "@quiniela/client";
import { useHost, useStore } from "@quiniela/host";
import type { Loss } from "@quiniela/remote-contract";
import { onDemand } from "@quiniela/ui";
import { type ReactNode, useState } from "react";

const LossNotice = onDemand(() => import("./loss-notice"), null);

/** Tells each loss once, on whichever page is open. It stays up until it is dismissed, or is a loss no more. */
export function UntoldLosses({ onTold }: { readonly onTold: (losses: readonly Loss[]) => void }): ReactNode {
  const losses = useStore(useHost().outbox.losses);
  const [onScreen, setOnScreen] = useState<readonly Loss[]>([]);
  const shown = losses.filter(
    (loss) => !loss.isTold || onScreen.some((other) => isSameChoice(loss.choice, other.choice)),
  );
  if (shown.length === 0) return null;

  function see(): void {
    const untold = shown.filter(({ isTold }) => !isTold);
    if (untold.length === 0) return;
    setOnScreen((earlier) => [...earlier, ...untold]);
    onTold(untold);
  }

  return <LossNotice losses={shown} onSeen={see} onDismiss={() => setOnScreen([])} />;
}
