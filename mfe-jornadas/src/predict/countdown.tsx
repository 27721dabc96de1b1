import type { Instant } from "@quiniela/domain";
import { useNow } from "@quiniela/host";
import { Badge } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import { timeLeft } from "./time-left";

const URGENT_MS = 3_600_000;

interface CountdownProps {
  readonly deadline: Instant;
  /** What locks then: the whole jornada, or its first or next match. */
  readonly of: "jornada" | "first" | "next";
}

/** The time to a lock, by the server's clock. */
export function Countdown({ deadline, of }: CountdownProps): ReactNode {
  const t = useT();
  const left = Date.parse(deadline) - useNow(1000);
  return (
    <Badge tone={left < URGENT_MS ? "outcome" : "accent"}>{t(`locks.${of}`, { time: timeLeft(left) })}</Badge>
  );
}
