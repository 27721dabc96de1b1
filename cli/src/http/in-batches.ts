import { BUSY } from "./rejection";

interface Limits {
  /** How many go together. */
  readonly size: number;
  /** How many may wait. */
  readonly room: number;
}

interface Waiter<Item, Result> {
  readonly item: Item;
  readonly settle: (result: Promise<Result>) => void;
}

/**
 * Hands items over in the order of their coming, one batch at a time. None waits for company: a batch is whatever
 * came while the last was handled. `handle` resolves to a result for each.
 */
export function inBatches<Item, Result>(
  handle: (items: Item[]) => Promise<Result[]>,
  { size, room }: Limits,
): (item: Item) => Promise<Result> {
  const waiting: Waiter<Item, Result>[] = [];
  let isBusy = false;

  async function work(): Promise<void> {
    isBusy = true;
    while (waiting.length > 0) {
      const batch = waiting.splice(0, size);
      const results = handle(batch.map(({ item }) => item));
      batch.forEach(({ settle }, index) => settle(results.then((all) => all[index] as Result)));
      await Promise.allSettled([results]);
    }
    isBusy = false;
  }

  return (item) =>
    new Promise((settle, reject) => {
      if (waiting.length >= room) return reject(BUSY);
      waiting.push({ item, settle });
      if (!isBusy) void work();
    });
}
