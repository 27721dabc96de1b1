import { useState } from "react";

/** A value as it was when one of `keys` last changed. It is for what must not move while it is looked at. */
export function useHeld<T>(value: T, keys: readonly unknown[]): T {
  const [held, setHeld] = useState({ value, keys });
  if (keys.every((key, index) => key === held.keys[index])) return held.value;
  setHeld({ value, keys });
  return value;
}
