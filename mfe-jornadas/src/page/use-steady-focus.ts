import { useEffect } from "react";

interface Place {
  readonly element: Element;
  readonly onScreen: number;
  readonly onPage: number;
}

/**
 * Keeps the match that is being predicted at its height on the screen, while those above it lock.
 * Safari anchors no scrolling, and Chromium lets go when much changes at once.
 */
export function useSteadyFocus(): void {
  useEffect(() => {
    let held: Element | null = null;
    let last: Place | undefined;

    function hold(): void {
      const before = last;
      last = placeOf(held);
      if (!last || last.element !== before?.element) return;
      const isPushed = Math.abs(last.onPage - before.onPage) >= 1;
      if (isPushed && before.onScreen > -1 && before.onScreen < innerHeight) {
        scrollBy(0, last.onScreen - before.onScreen);
        last = placeOf(held);
      }
    }

    // Safari gives a tapped button no focus.
    function grasp({ target }: Event): void {
      held = (target as Element).closest("form fieldset");
      hold();
    }

    const observer = new ResizeObserver(hold);
    const listening = new AbortController();
    observer.observe(document.body);
    addEventListener("scroll", hold, { signal: listening.signal });
    for (const event of ["focusin", "pointerdown"])
      addEventListener(event, grasp, { signal: listening.signal });
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, []);
}

function placeOf(element: Element | null): Place | undefined {
  if (!element?.isConnected) return undefined;
  const { top } = element.getBoundingClientRect();
  return { element, onScreen: top, onPage: top + scrollY };
}
