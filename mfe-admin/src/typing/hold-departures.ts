import type { Host } from "@quiniela/remote-contract";

const AGREED = "quiniela.discarded";

/**
 * Stops a link, Back and Forward until `signal` aborts, and hands `ask` the way to carry on. The browser itself asks
 * before the page closes. A call of `host.navigate` passes, as a form makes one once it has saved.
 */
export function holdDepartures(host: Host, ask: (leave: () => void) => void, signal: AbortSignal): void {
  function hold(event: Event, to: string, leave: () => void): void {
    // Of several edited forms, the first asks for all.
    if (event.defaultPrevented || new URL(to).pathname === location.pathname) return;
    event.preventDefault();
    event.stopPropagation();
    ask(leave);
  }

  function holdLink(event: MouseEvent): void {
    const link = (event.target as Element).closest("a");
    if (link?.origin !== location.origin || link.target || link.hasAttribute("download")) return;
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    hold(event, link.href, () => host.navigate(link.pathname + link.search));
  }

  function holdTraversal(event: NavigateEvent): void {
    if (event.navigationType !== "traverse" || !event.cancelable || event.info === AGREED) return;
    const { url, key } = event.destination;
    hold(event, url, () => navigation.traverseTo(key, { info: AGREED }));
  }

  addEventListener("click", holdLink, { capture: true, signal });
  addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
  // An older browser has no `navigation`, and no other way to refuse Back.
  window.navigation?.addEventListener("navigate", holdTraversal, { signal });
}
