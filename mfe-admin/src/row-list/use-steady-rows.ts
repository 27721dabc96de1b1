import { useState } from "react";

export interface SteadyRow<Item> {
  readonly item: Item;
  /** It has left `items`, and is as it was when it came. */
  readonly isGone: boolean;
}

/** Rows that keep their places while `items` changes, so that none slides under a thumb. New ones go last. */
export function useSteadyRows<Item extends { readonly id: string }>(
  items: readonly Item[],
): readonly SteadyRow<Item>[] {
  const [seen, setSeen] = useState(items);
  const seenIds = new Set(seen.map(({ id }) => id));
  const all = [...seen, ...items.filter(({ id }) => !seenIds.has(id))];
  if (all.length > seen.length) setSeen(all);
  const present = new Map(items.map((item) => [item.id, item]));
  return all.map((first) => ({ item: present.get(first.id) ?? first, isGone: !present.has(first.id) }));
}
