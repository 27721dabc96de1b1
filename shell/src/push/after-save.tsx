import { useHost } from "@quiniela/host";
import { type ReactNode, useEffect, useState } from "react";

/** Fetches the offer of notifications when a save starts, so that a visit costs none of it. A failure waits for the next. */
export function AfterSave(): ReactNode {
  const { states } = useHost().outbox;
  const [offer, setOffer] = useState<{ default: () => ReactNode }>();
  useEffect(
    () =>
      states.subscribe(() => {
        if (Object.values(states.get()).some(({ isSaving }) => isSaving))
          import("./offer-once").then(setOffer, () => undefined);
      }),
    [states],
  );
  return offer && <offer.default />;
}
