import { useRef, useState } from "react";

export interface SavedTick {
  /** Goes on a `Checkbox`. */
  readonly box: { readonly checked: boolean; readonly onChange: (checked: boolean) => void };
  /** Why the last save failed. */
  readonly error: unknown;
}

/**
 * A tick that saves itself. It shows each change at once, and sends it after the one before, so none is lost.
 * `save` resolves once `stored` shows the change.
 */
export function useSavedTick(stored: boolean, save: (wanted: boolean) => Promise<unknown>): SavedTick {
  const [state, setState] = useState<{ wanted?: boolean; error?: unknown }>({});
  const last = useRef(Promise.resolve());

  function onChange(wanted: boolean): void {
    function settle(error?: unknown): void {
      if (last.current === saving) setState({ error });
    }
    const saving = last.current.then(() => save(wanted)).then(() => settle(), settle);
    last.current = saving;
    setState({ wanted });
  }

  return { box: { checked: state.wanted ?? stored, onChange }, error: state.error };
}
