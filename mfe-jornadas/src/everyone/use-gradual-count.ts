import { startTransition, useEffect, useState } from "react";

/** Counts up to `total` by `step` a frame, so that laying out a long list never holds up a key or a tap. */
export function useGradualCount(total: number, step: number): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    if (count >= total) return;
    const frame = requestAnimationFrame(() => startTransition(() => setCount(count + step)));
    return () => cancelAnimationFrame(frame);
  }, [count, total, step]);
  return count;
}
