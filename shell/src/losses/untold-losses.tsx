import type { Loss } from "@quiniela/remote-contract";
import { onDemand, useHost, useStore } from "@quiniela/ui";
import { type ReactNode, useState } from "react";

const LossNotice = onDemand(() => import("./loss-notice"), null);

const isSame = (a: Loss, b: Loss) => JSON.stringify(a.choice) === JSON.stringify(b.choice);

/** Tells each loss once, on whichever page is open. It stays up until it is dismissed, or is a loss no more. */
export function UntoldLosses({ onTold }: { readonly onTold: () => void }): ReactNode {
  const losses = useStore(useHost().outbox.losses);
  const [onScreen, setOnScreen] = useState<readonly Loss[]>([]);
  const shown = losses.filter((loss) => !loss.isTold || onScreen.some((other) => isSame(loss, other)));
  if (shown.length === 0) return null;

  function see(): void {
    if (shown.every(({ isTold }) => isTold)) return;
    setOnScreen(shown);
    onTold();
  }

  return <LossNotice losses={shown} onSeen={see} onDismiss={() => setOnScreen([])} />;
}
