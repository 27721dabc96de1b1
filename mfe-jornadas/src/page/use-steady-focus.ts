import { useEffect } from "react";

/** A box that is being typed in, or a card that a link has led to. */
const HELD = "input[data-goals]:focus, section:focus";

interface Place {
  readonly element: Element;
  readonly onScreen: number;
  readonly onPage: number;
}

/**
 * Keeps the focus at its height on the screen while the cards above it close or are drawn.
 * Safari anchors no scrolling, and Chromium lets go when much changes at once.
 */
export function useSteadyFocus(): void {
  useEffect(() => {
    let last: Place | undefined;

    function hold(): void {
      const before = last;
      last = placeOfFocus();
      if (!last || last.element !== before?.element) return;
      const isPushed = Math.abs(last.onPage - before.onPage) >= 1;
      if (isPushed && before.onScreen > -1 && before.onScreen < innerHeight) {
        scrollBy(0, last.onScreen - before.onScreen);
        last = placeOfFocus();
      }
    }

    const observer = new ResizeObserver(hold);
    const listening = new AbortController();
    observer.observe(document.body);
    for (const event of ["scroll", "focusin"]) addEventListener(event, hold, { signal: listening.signal });
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, []);
}

function placeOfFocus(): Place | undefined {
  const element = document.querySelector(HELD);
  if (!element) return undefined;
  const { top } = element.getBoundingClientRect();
  return { element, onScreen: top, onPage: top + scrollY };
}
