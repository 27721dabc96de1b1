import type { RulesReply, SyncReply } from "@quiniela/domain";
import { createStore, type Server, type Store } from "@quiniela/remote-contract";
import { findPlugin, missingRules, type Rule, type Ruleset, referenceName } from "@quiniela/scoring-engine";

/** The rules that the operator has added, each imported as a module so that no page needs `eval`. */
export interface InstalledRules {
  readonly store: Store<readonly Rule[]>;
  readonly canScore: (ruleset: Ruleset) => boolean;
  /** It never rejects: a rule that is left out is a named error wherever points are wanted. */
  readonly loadFor: (reply: SyncReply) => Promise<void>;
  readonly loadAll: () => Promise<void>;
}

/** Part of each address, since a browser remembers a failed import and would not ask for it again. */
let failures = 0;

export function createInstalledRules(call: Server["call"]): InstalledRules {
  const store = createStore<readonly Rule[]>([]);
  const canScore = (ruleset: Ruleset) => missingRules(ruleset, store.get()).length === 0;
  const list = (query = {}) => call<RulesReply>("/api/quiniela/rules", { query });

  async function importRule(installed: RulesReply["rules"][number]): Promise<void> {
    const address = `${installed.url}&try=${failures}`;
    const module = (await import(/* webpackIgnore: true */ address)) as { default: Rule };
    if (!findPlugin(store.get(), installed)) store.set([...store.get(), module.default]);
  }

  async function loadFor({ season, epoch }: SyncReply): Promise<void> {
    const wanted = missingRules(season.ruleset, store.get()).map(referenceName);
    if (wanted.length === 0) return;
    // With a version, the device remembers the list, and the pool opens offline from the browser's cache.
    await list({ season: season.id, version: `${epoch} ${season.revision} ${failures}` }).then(
      ({ rules }) =>
        Promise.allSettled(rules.filter((rule) => wanted.includes(referenceName(rule))).map(importRule)),
      () => undefined,
    );
    if (!canScore(season.ruleset)) failures++;
  }

  async function loadAll(): Promise<void> {
    try {
      const { rules } = await list();
      await Promise.all(rules.filter((rule) => !findPlugin(store.get(), rule)).map(importRule));
    } catch (error) {
      failures++;
      throw error;
    }
  }

  return { store, canScore, loadFor, loadAll };
}
