const DOUBLE_TAP_MS = 400;
const FINGER_PX = 20;

/**
 * Makes a double tap count as one, for the whole page. Its second half never reaches a control that has come under
 * the finger since the first, nor one that has `data-once`. A key's click is never the second of two.
 */
export function ignoreSecondTaps(): void {
  let down: PointerEvent | undefined;
  let isSecondTouch = false;
  let first: Element | null = null;

  // Not every browser counts a finger's taps in `detail`.
  function notice(event: PointerEvent): void {
    isSecondTouch =
      down !== undefined &&
      event.pointerType === "touch" &&
      event.timeStamp - down.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.x - down.x, event.y - down.y) < FINGER_PX;
    down = event;
  }

  function filter(event: MouseEvent): void {
    const control = (event.target as Element).closest("button,a,label,summary");
    if (event.detail < (isSecondTouch ? 1 : 2)) first = control;
    else if (control !== first || control?.matches("[data-once]")) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }

  addEventListener("pointerdown", notice, true);
  addEventListener("click", filter, true);
}
