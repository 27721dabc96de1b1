import { useEffect, useState } from "react";
import { useHost } from "./host-context";

/** The server's clock in milliseconds, read again at the given interval. */
export function useNow(intervalMs: number): number {
  const { now } = useHost().pool;
  const [time, setTime] = useState(now);
  useEffect(() => {
    const timer = setInterval(() => setTime(now()), intervalMs);
    return () => clearInterval(timer);
  }, [now, intervalMs]);
  return time;
}
