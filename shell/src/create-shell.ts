import type { Connection } from "@quiniela/client";
import type { Language } from "@quiniela/domain";
import type { Loadable, Store, WritableStore } from "@quiniela/remote-contract";
import { remoteAt } from "@quiniela/site";
import { createToasts, type Toasts } from "./frame/toasts";
import { createLanguage } from "./language";
import { createRemotes, type Remotes } from "./remotes/create-remotes";
import { followDeploys } from "./remotes/follow-deploys";
import { REMOTE_PAGES } from "./remotes/registry";
import { createHost, type ShellHost } from "./session/create-host";
import { followCookie } from "./session/follow-cookie";
import { followSession } from "./session/follow-session";
import { prefetchTexts } from "./texts";

/** Everything in the shell that outlives a screen. */
export interface Shell {
  readonly connection: Connection;
  readonly language: WritableStore<Language>;
  readonly toasts: Toasts;
  readonly remotes: Remotes;
  /** Undefined while nobody is signed in. */
  readonly host: Store<Loadable<ShellHost> | undefined>;
}

export function createShell(connection: Connection): Shell {
  const language = createLanguage(connection.lastLanguage());
  prefetchTexts();
  const toasts = createToasts();
  const remotes = createRemotes();
  followDeploys(remotes);
  const host = followSession(connection, (opened) => createHost(opened, { language, notify: toasts.notify }));
  followCookie(connection, host);
  addEventListener("online", remotes.reloadUnreached);
  host.subscribe(() => {
    const loaded = host.get();
    if (loaded?.status !== "ready") return;
    const { connection: reach } = loaded.value.pool;
    reach.subscribe(() => reach.get() !== "offline" && remotes.reloadUnreached());
  });

  // The first page's remote loads beside the sign-in and the pool's data, not after them.
  const first = remoteAt(REMOTE_PAGES, location.pathname);
  if (first && !first.adminOnly) remotes.get(first.key);

  return { connection, language, toasts, remotes, host };
}
