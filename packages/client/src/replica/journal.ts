/** Keeps a slow reply from undoing the events that overtook it. */
export interface Journal {
  /** Applies an event now, and again after each fetch that is under way. It must be safe to repeat. */
  readonly apply: (event: () => void) => void;
  readonly fetch: <Reply>(request: () => Promise<Reply>, store: (reply: Reply) => void) => Promise<void>;
}

export function createJournal(): Journal {
  const fetches = new Set<(() => void)[]>();
  return {
    apply(event) {
      event();
      for (const overtaking of fetches) overtaking.push(event);
    },
    async fetch(request, store) {
      const overtaking: (() => void)[] = [];
      fetches.add(overtaking);
      try {
        store(await request());
        for (const event of overtaking) event();
      } finally {
        fetches.delete(overtaking);
      }
    },
  };
}
