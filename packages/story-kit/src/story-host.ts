import { DELIVERY_PATH, type DeliveryReply } from "@quiniela/api";
import {
  type Adjustment,
  applyScoreChanges,
  type FinishedSeason,
  type Language,
  type Picks,
  type Teams,
} from "@quiniela/domain";
import { DEFAULT_IDENTITY, type Identity } from "@quiniela/identity";
import {
  type CallOptions,
  createStore,
  type Host,
  type Loadable,
  type Loss,
  type WritableStore,
} from "@quiniela/remote-contract";
import { action } from "storybook/actions";
import { storyOutbox } from "./story-outbox";
import { STORY_NOW, type StoryPool, type StoryPoolOptions, storyPool } from "./story-pool";
import { replyOnAnswers, storyAnswers, storyQuestions } from "./story-questions";

export interface StoryHostOptions extends StoryPoolOptions {
  /** The state of the members and the sheets. */
  readonly data?: Loadable<unknown>["status"];
  readonly isOffline?: boolean;
  readonly losses?: (pool: StoryPool) => readonly Loss[];
  readonly teams?: Teams;
  readonly identity?: Partial<Identity>;
  readonly houseRulesVersion?: string;
  readonly hasPaid?: boolean;
  readonly path?: string;
  readonly finishedSeasons?: readonly FinishedSeason[];
  readonly adjustments?: (pool: StoryPool) => readonly Adjustment[];
  /** Gives the season three bonus questions, and answers the calls about them. */
  readonly questions?: Parameters<typeof storyQuestions>[1];
  /** By default there is no mail server, nothing has failed, and a reminder reaches everyone. */
  readonly delivery?: (pool: StoryPool) => Partial<DeliveryReply>;
  /** Answers the server's calls, or throws a `refusal`. Without it each one succeeds with no reply. */
  readonly answer?: (path: string, options: CallOptions, pool: StoryPool) => unknown;
  /** Draws the slots that other remotes fill. */
  readonly Slot?: Host["Slot"];
}

/** An error like the one that a refused call rejects with. */
export function refusal(code: string, params: Readonly<Record<string, string | number>> = {}): Error {
  return Object.assign(new Error(code), { code, params });
}

/** A host over a pool in memory. What would reach the server or the shell shows in the Actions panel. */
export function storyHost(options: StoryHostOptions): Host & { readonly language: WritableStore<Language> } {
  const pool = storyPool(options);
  const picks = createStore(pool.picks);
  const ownPicks = createStore<Picks>(pool.ownPicks);
  const jokers = createStore(pool.jokers);
  const questions = options.questions ? storyQuestions(pool, options.questions) : [];
  const answers = createStore(storyAnswers(questions));
  const path = createStore(options.path ?? "/");

  function loadable<T>(value: T): Loadable<T> {
    if (options.data === "failed")
      return { status: "failed", error: refusal("offline"), retry: action("retry") };
    return options.data === "loading" ? { status: "loading" } : { status: "ready", value };
  }

  return {
    session: createStore(pool.me),
    language: createStore<Language>("ca"),
    identity: createStore({ ...DEFAULT_IDENTITY, ...options.identity }),
    path,
    navigate: path.set,
    addressOf: (target) => target,
    notify: action("notify"),
    pool: {
      season: createStore(pool.season),
      finishedSeasons: createStore(options.finishedSeasons ?? []),
      plugins: createStore({ rules: [], tieBreaks: [] }),
      rules: createStore([]),
      jornadas: createStore(pool.jornadas),
      teams: createStore(options.teams ?? {}),
      members: createStore(loadable(pool.members)),
      adjustments: createStore(options.adjustments?.(pool) ?? []),
      picks,
      ownPicks,
      jokers,
      questions: createStore(questions),
      answers,
      marks: createStore({}),
      sheets: createStore(
        Object.fromEntries(Object.entries(pool.sheets).map(([id, sheet]) => [id, loadable(sheet)])),
      ),
      houseRulesVersion: createStore(options.houseRulesVersion),
      hasPaid: createStore(options.hasPaid),
      lastPointMove: createStore(undefined),
      connection: createStore(options.isOffline ? "offline" : "live"),
      isCurrent: createStore(true),
      isConnected: createStore(!options.isOffline),
      epoch: createStore("story"),
      loadAllRules: () => Promise.resolve(),
      requestSheets: () => undefined,
      confirmPicks: (changes) => picks.set(applyScoreChanges(picks.get(), changes)),
      refresh: () => Promise.resolve(),
      now: () => STORY_NOW,
    },
    outbox: storyOutbox({ picks: ownPicks, jokers, answers }, { ...options, losses: options.losses?.(pool) }),
    server: {
      async call<Reply>(route: string, callOptions: CallOptions = {}) {
        action("call")(route, callOptions);
        if (route === DELIVERY_PATH) {
          return { hasMail: false, failures: {}, unreachableIds: [], ...options.delivery?.(pool) } as Reply;
        }
        return (replyOnAnswers(route, pool, questions) ??
          (await options.answer?.(route, callOptions, pool))) as Reply;
      },
      follow: () => () => undefined,
    },
    Slot: options.Slot ?? (() => null),
  };
}
