import { useRef, useState } from "react";

export interface Action<Args extends readonly unknown[]> {
  /** Does nothing while an earlier run is under way, so a double click acts once. */
  readonly run: (...args: Args) => void;
  readonly isPending: boolean;
  /** Why the last run failed. */
  readonly error: unknown;
}

export function useAction<Args extends readonly unknown[]>(
  perform: (...args: Args) => Promise<unknown>,
): Action<Args> {
  const [state, setState] = useState<{ isPending: boolean; error?: unknown }>({ isPending: false });
  const isRunning = useRef(false);

  async function attempt(args: Args): Promise<void> {
    isRunning.current = true;
    setState({ isPending: true });
    try {
      await perform(...args);
      setState({ isPending: false });
    } catch (error) {
      setState({ isPending: false, error });
    } finally {
      isRunning.current = false;
    }
  }

  return {
    run: (...args) => {
      if (!isRunning.current) void attempt(args);
    },
    isPending: state.isPending,
    error: state.error,
  };
}
