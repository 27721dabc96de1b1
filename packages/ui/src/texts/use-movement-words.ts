import { useCommonT } from "./translator-context";

/** `up 2 places`, or `down 1 place` for -1. */
export function useMovementWords(): (places: number) => string {
  const t = useCommonT();
  return (places) => t(places > 0 ? "common.up" : "common.down", { count: Math.abs(places) });
}
