/** A seeded source of chance: the same seed always gives the same season. */
export interface Random {
  /** From 0 up to, but not including, 1. */
  next(): number;
  shuffle<T>(items: readonly T[]): T[];
  /** A count of goals with the given mean. */
  goals(mean: number): number;
}

export function createRandom(seed: number): Random {
  let state = seed;

  // Mulberry32.
  function next(): number {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  return {
    next,
    shuffle: (items) =>
      items
        .map((item) => ({ item, order: next() }))
        .sort((a, b) => a.order - b.order)
        .map(({ item }) => item),
    goals(mean) {
      let goals = 0;
      for (let chance = next(); chance > Math.exp(-mean); chance *= next()) goals++;
      return goals;
    },
  };
}
