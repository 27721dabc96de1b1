import { useEffect } from "react";
import type { Visit } from "./use-visit";

/** Brings the first match that lacks a prediction onto the first screen, unless the visit is for the scores. */
export function useFirstGap(visit: Visit, isMatchNight: boolean): void {
  useEffect(() => {
    if (isMatchNight) return;
    // The shell scrolls a new page to its top, after this effect.
    const frame = requestAnimationFrame(() =>
      document.querySelector("[data-missing]")?.scrollIntoView({ block: "nearest" }),
    );
    return () => cancelAnimationFrame(frame);
  }, [visit, isMatchNight]);
}
