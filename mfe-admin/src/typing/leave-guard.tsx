import { useHost } from "@quiniela/host";
import { type ReactNode, useLayoutEffect, useState } from "react";
import { DiscardQuestion } from "./discard-question";
import { holdDepartures } from "./hold-departures";

interface LeaveGuardProps {
  readonly hasTyping: boolean;
  /** For typing that would outlive the change of address. */
  readonly onDiscard?: () => void;
}

/** Goes in a form. While that holds something unsaved, a link, Back and closing the page ask first. */
export function LeaveGuard({ hasTyping, onDiscard }: LeaveGuardProps): ReactNode {
  const host = useHost();
  const [held, setHeld] = useState<{ leave: () => void }>();

  useLayoutEffect(() => {
    const guarding = new AbortController();
    if (hasTyping) holdDepartures(host, (leave) => setHeld({ leave }), guarding.signal);
    return () => guarding.abort();
  }, [host, hasTyping]);

  return (
    held && (
      <DiscardQuestion
        onKeep={() => setHeld(undefined)}
        onDiscard={() => {
          setHeld(undefined);
          onDiscard?.();
          held.leave();
        }}
      />
    )
  );
}
