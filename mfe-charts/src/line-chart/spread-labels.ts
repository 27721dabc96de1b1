interface Run {
  readonly count: number;
  /** Where its labels would like to be, added up. */
  readonly sum: number;
}

/**
 * Moves labels apart until `gap` lies between neighbours, each run of them centred on where it wanted to be.
 * `wanted` is in ascending order, and no longer than fits between `from` and `to`.
 */
export function spreadLabels(wanted: readonly number[], gap: number, from: number, to: number): number[] {
  function startOf({ count, sum }: Run): number {
    const length = (count - 1) * gap;
    return Math.max(from, Math.min(sum / count - length / 2, to - length));
  }

  const runs: Run[] = [];
  for (const place of wanted) {
    let run: Run = { count: 1, sum: place };
    for (
      let last = runs.at(-1);
      last && startOf(last) + last.count * gap > startOf(run);
      last = runs.at(-1)
    ) {
      run = { count: last.count + run.count, sum: last.sum + run.sum };
      runs.pop();
    }
    runs.push(run);
  }
  return runs.flatMap((run) => Array.from({ length: run.count }, (_, index) => startOf(run) + index * gap));
}
