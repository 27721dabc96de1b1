import type { FocusEvent } from "react";

const GAP = 8;

/** Scrolls a form's focused box from under its save bar. WebKit takes no notice of a scroll margin for that. */
export function keepClearOfBar({ currentTarget: form, target }: FocusEvent<HTMLFormElement>): void {
  const bar = form.querySelector("[data-save-bar]");
  if (!bar || !target.matches("fieldset :focus-visible")) return;
  // The browser does its own scrolling after this event.
  requestAnimationFrame(() => {
    const covered = target.getBoundingClientRect().bottom + GAP - bar.getBoundingClientRect().top;
    if (covered > 0) scrollBy(0, covered);
  });
}
