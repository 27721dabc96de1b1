import { useEffect, useState } from "react";

/** Counts from `first` up to `total` by `step` a frame, so that laying out a long list never holds up a key or a tap. */
export function useGradualCount(total: number, step: number, first = 0): number {
  const [count, setCount] = useState(first);
  useEffect(() => {
    if (count >= total) return;
    // Not a transition, which each sheet that arrives would start over.
    const frame = requestAnimationFrame(() => setCount(count + step));
    return () => cancelAnimationFrame(frame);
  }, [count, total, step]);
  return count;
}
