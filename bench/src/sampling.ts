/** A scenario stops repeating once it has taken this long, so the slowest ones have fewer samples. */
const PATIENCE_MS = 10_000;

/** Takes up to `count` samples, one after another. */
export async function repeat<T>(count: number, take: (round: number) => Promise<T>): Promise<T[]> {
  const start = performance.now();
  const samples: T[] = [];
  while (samples.length < count && performance.now() - start < PATIENCE_MS) {
    samples.push(await take(samples.length));
  }
  return samples;
}

export async function timed<T>(work: () => T | Promise<T>): Promise<{ ms: number; value: T }> {
  const start = performance.now();
  const value = await work();
  return { ms: performance.now() - start, value };
}

/** By nearest rank. It is NaN when there are no samples. */
export function p95(samples: readonly number[]): number {
  return ascending(samples)[Math.ceil(samples.length * 0.95) - 1] ?? Number.NaN;
}

/** It is NaN when there are no samples. */
export function median(samples: readonly number[]): number {
  const sorted = ascending(samples);
  const at = (index: number) => sorted[index] ?? Number.NaN;
  const middle = (sorted.length - 1) / 2;
  return (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2;
}

function ascending(samples: readonly number[]): number[] {
  return samples.toSorted((a, b) => a - b);
}
