import type { Remotes } from "./create-remotes";
import { REMOTE_PAGES } from "./registry";

/** A script or style that fails to load may have gone with a deploy. If so, this moves on to the new build. */
export function followDeploys(remotes: Remotes): void {
  addEventListener(
    "error",
    ({ target }) => {
      if (!(target instanceof HTMLScriptElement || target instanceof HTMLLinkElement)) return;
      // Whatever asked for the file shows its own message and retry, so a failure here adds nothing.
      void Promise.allSettled([
        reloadIfShellReplaced(),
        ...REMOTE_PAGES.map(({ key }) => remotes.reloadIfReplaced(key)),
      ]);
    },
    // Such errors do not bubble.
    { capture: true },
  );
}

async function reloadIfShellReplaced(): Promise<void> {
  const response = await fetch("/", { cache: "no-store" });
  const main = /\/main\.\w+\.js/.exec(await response.text())?.[0];
  if (response.ok && main && !document.querySelector(`script[src="${main}"]`)) location.reload();
}
