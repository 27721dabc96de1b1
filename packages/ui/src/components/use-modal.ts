import { type RefObject, useLayoutEffect, useRef } from "react";

/** Keeps the `<dialog>` that is given this ref modal, for as long as the caller is mounted. */
export function useModal(): RefObject<HTMLDialogElement | null> {
  const ref = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = ref.current;
    const opener = document.activeElement as HTMLElement | null;
    dialog?.showModal();
    const main = dialog?.closest("main");
    return () => {
      // Closing it before it is removed is what returns the focus to its opener.
      dialog?.close();
      // That fails if another dialog is still on top, or if the opener is leaving too, with its card.
      queueMicrotask(() => {
        for (const heir of [opener, main])
          if (document.activeElement === document.body) heir?.focus({ preventScroll: true });
      });
    };
  }, []);

  // A live update can move the card that holds it, and a dialog that is moved stops being modal.
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog?.open || dialog.matches(":modal")) return;
    const focused = dialog.querySelector<HTMLElement>(":focus");
    dialog.close();
    dialog.showModal();
    focused?.focus();
  });

  return ref;
}
