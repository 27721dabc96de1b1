import { type FocusEventHandler, useLayoutEffect, useRef } from "react";

/** The table rewrites its lines in place, so the focus has to follow its player. Returns the table's `onFocus`. */
export function useFocusOnPlayer(): FocusEventHandler<HTMLElement> {
  const focused = useRef<{ link: HTMLElement; href: string | null }>(undefined);

  useLayoutEffect(() => {
    const { link, href } = focused.current ?? {};
    if (link !== document.activeElement || link.getAttribute("href") === href) return;
    link.closest("table")?.querySelector<HTMLElement>(`a[href="${href}"]`)?.focus({ preventScroll: true });
  });

  return ({ target }) => {
    focused.current = { link: target, href: target.getAttribute("href") };
  };
}
