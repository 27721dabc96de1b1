import { BUSY } from "./rejection";

/** Runs work that holds some of a key's allowance until it ends, or refuses it at once if too little is left. */
export type Quota = <T>(key: string, work: () => Promise<T>, amount?: number) => Promise<T>;

export function createQuota(allowance: number): Quota {
  const held = new Map<string, number>();
  return async (key, work, amount = 1) => {
    const wanted = (held.get(key) ?? 0) + amount;
    if (wanted > allowance) throw BUSY;
    held.set(key, wanted);
    try {
      return await work();
    } finally {
      const left = (held.get(key) ?? 0) - amount;
      if (left > 0) held.set(key, left);
      else held.delete(key);
    }
  };
}
