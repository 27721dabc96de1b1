import { useHost } from "@quiniela/host";
import { type ReactNode, useEffect, useState } from "react";
import type OfferOnce from "./offer-once";

/** Fetches the offer of notifications when a save starts, so that a visit costs none of it. A failure waits for the next. */
export function AfterSave({ children }: { readonly children: ReactNode }): ReactNode {
  const { states } = useHost().outbox;
  const [offer, setOffer] = useState<{ default: typeof OfferOnce }>();
  const [top, setTop] = useState<HTMLElement | null>(null);
  useEffect(
    () =>
      states.subscribe(() => {
        if (Object.values(states.get()).some(({ isSaving }) => isSaving))
          import("./offer-once").then(setOffer, () => undefined);
      }),
    [states],
  );
  return (
    <>
      {offer && <div ref={setTop} />}
      {children}
      {offer && top && <offer.default top={top} />}
    </>
  );
}
