import type { RulesReply } from "@quiniela/domain";
import { createStore, type Server, type Store } from "@quiniela/remote-contract";
import { findPlugin, missingRules, type Rule, type Ruleset } from "@quiniela/scoring-engine";

/** The rules that the operator has added, each imported as a module so that no page needs `eval`. */
export interface InstalledRules {
  readonly store: Store<readonly Rule[]>;
  readonly canScore: (ruleset: Ruleset) => boolean;
  /** It never rejects: a rule that is left out is a named error wherever points are wanted. */
  readonly loadFor: (ruleset: Ruleset) => Promise<void>;
  readonly loadAll: () => Promise<void>;
}

let failures = 0;

export function createInstalledRules(call: Server["call"]): InstalledRules {
  const store = createStore<readonly Rule[]>([]);
  const canScore = (ruleset: Ruleset) => missingRules(ruleset, store.get()).length === 0;

  async function importRule(url: string): Promise<void> {
    try {
      // A browser remembers a failed import by its address, so another try needs another address.
      const module = (await import(/* webpackIgnore: true */ `${url}&try=${failures}`)) as { default: Rule };
      store.set([...store.get(), module.default]);
    } catch (error) {
      failures++;
      throw error;
    }
  }

  async function load(ruleset?: Ruleset): Promise<void> {
    const { rules } = await call<RulesReply>("/api/quiniela/rules");
    const wanted = rules.filter(
      (installed) =>
        !findPlugin(store.get(), installed) &&
        (!ruleset || missingRules(ruleset).some(({ rule }) => rule === installed.rule)),
    );
    await Promise.all(wanted.map(({ url }) => importRule(url)));
  }

  return {
    store,
    canScore,
    loadFor: async (ruleset) => (canScore(ruleset) ? undefined : load(ruleset).catch(() => undefined)),
    loadAll: () => load(),
  };
}
