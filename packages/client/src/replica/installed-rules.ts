import type { RulesReply, SyncReply } from "@quiniela/api";
import { filesNeededBy, type Plugins, type RuleFile, ruleFileName } from "@quiniela/domain";
import { createStore, type Server, type Store } from "@quiniela/remote-contract";
import { findPlugin, type Rule, type Ruleset, type TieBreak } from "@quiniela/scoring-engine";

/** The rules and tie-breaks that the operator has added, each imported as a module so that no page needs `eval`. */
export interface InstalledRules {
  readonly plugins: Store<Plugins>;
  /** The rules with no `times`. An engine that knows nothing of it must miss such a rule, not pay it once. */
  readonly store: Store<readonly Rule[]>;
  readonly canScore: (ruleset: Ruleset) => boolean;
  /** It never rejects: a rule that is left out is a named error wherever points are wanted. */
  readonly loadFor: (reply: SyncReply) => Promise<void>;
  readonly loadAll: () => Promise<void>;
}

type Listed = RuleFile & { readonly url: string };

/** Part of each address, since a browser remembers a failed import and would not ask for it again. */
let failures = 0;

export function createInstalledRules(call: Server["call"]): InstalledRules {
  const plugins = createStore<Plugins>({ rules: [], tieBreaks: [] });
  const store = createStore<readonly Rule[]>([]);
  const canScore = (ruleset: Ruleset) => filesNeededBy(ruleset, plugins.get()).length === 0;
  const isLoaded = (file: RuleFile) => findPlugin<Rule | TieBreak>(plugins.get()[listOf(file)], file);

  async function list(query = {}): Promise<Listed[]> {
    // A list that the device remembers from an earlier release has no tie-breaks.
    const { rules, tieBreaks = [] } = await call<RulesReply>("/api/quiniela/rules", { query });
    return [...rules, ...tieBreaks.map((file) => ({ ...file, isTieBreak: true }))];
  }

  async function load(file: Listed): Promise<void> {
    const address = `${file.url}&try=${failures}`;
    const module = (await import(/* webpackIgnore: true */ address)) as { default: Rule | TieBreak };
    if (isLoaded(file)) return;
    const known = plugins.get();
    plugins.set({ ...known, [listOf(file)]: [...known[listOf(file)], module.default] });
    store.set(plugins.get().rules.filter((rule) => typeof rule.times !== "function"));
  }

  async function loadFor({ season, epoch }: SyncReply): Promise<void> {
    const wanted = filesNeededBy(season.ruleset, plugins.get()).map(ruleFileName);
    if (wanted.length === 0) return;
    // With a version, the device remembers the list, and the replica opens offline from the browser's cache.
    await list({ season: season.id, version: `${epoch} ${season.revision} ${failures}` }).then(
      (files) => Promise.allSettled(files.filter((file) => wanted.includes(ruleFileName(file))).map(load)),
      () => undefined,
    );
    if (!canScore(season.ruleset)) failures++;
  }

  async function loadAll(): Promise<void> {
    try {
      await Promise.all((await list()).filter((file) => !isLoaded(file)).map(load));
    } catch (error) {
      failures++;
      throw error;
    }
  }

  return { plugins, store, canScore, loadFor, loadAll };
}

function listOf({ isTieBreak }: RuleFile): keyof Plugins {
  return isTieBreak ? "tieBreaks" : "rules";
}
