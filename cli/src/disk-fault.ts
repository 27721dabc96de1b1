const QUIET_MS = 60 * 60_000;

let quietUntil = 0;

/** Tells the operator, at most once an hour: every request fails in the same way until the disk is put right. */
export function reportDiskFault(cause: string): void {
  if (performance.now() < quietUntil) return;
  quietUntil = performance.now() + QUIET_MS;
  console.error(
    `Cannot write to the data folder (${cause}): the disk is full or failing. Free some space, or check it. Changes are refused until then.`,
  );
}
