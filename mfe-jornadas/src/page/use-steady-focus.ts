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
      const now = placeOfFocus();
      const isPushed = now && now.element === last?.element && Math.abs(now.onPage - last.onPage) >= 1;
      if (isPushed && last && last.onScreen > -1 && last.onScreen < innerHeight) {
        scrollBy(0, now.onScreen - last.onScreen);
      }
      last = placeOfFocus();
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
