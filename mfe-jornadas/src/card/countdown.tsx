import type { Instant } from "@quiniela/domain";
import { Badge, useNow } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import { timeLeft } from "./time-left";

const URGENT_MS = 3_600_000;

/** The time to a deadline, by the server's clock. */
export function Countdown({ deadline }: { readonly deadline: Instant }): ReactNode {
  const t = useT();
  const left = Date.parse(deadline) - useNow(1000);
  return (
    <Badge tone={left < URGENT_MS ? "alert" : "accent"}>{t("card.closesIn", { time: timeLeft(left) })}</Badge>
  );
}
