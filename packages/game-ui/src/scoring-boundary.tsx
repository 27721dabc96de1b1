import { useHost, useSeason, useStore } from "@quiniela/host";
import { Failed, useErrorText } from "@quiniela/ui";
import { Component, type ReactNode } from "react";

/** Names a rule that is missing or that threw, in place of the points. Any other error goes on up. */
export function ScoringBoundary({ children }: { readonly children: ReactNode }): ReactNode {
  const { pool } = useHost();
  const errorText = useErrorText();
  const { rules, tieBreaks } = useStore(pool.plugins);
  const basis = `${useSeason().revision} ${rules.length + tieBreaks.length}`;
  return (
    <Catcher
      basis={basis}
      fallback={(error, reset) => (
        <Failed onRetry={() => void pool.refresh().then(reset)}>{errorText(error)}</Failed>
      )}
    >
      {children}
    </Catcher>
  );
}

interface CatcherProps {
  /** When it changes, the children get another try. */
  readonly basis: string;
  readonly fallback: (error: Error, reset: () => void) => ReactNode;
  readonly children: ReactNode;
}

interface CatcherState {
  readonly basis?: string;
  readonly caught?: { readonly error: unknown };
}

class Catcher extends Component<CatcherProps, CatcherState> {
  override state: CatcherState = {};

  static getDerivedStateFromProps({ basis }: CatcherProps, state: CatcherState): CatcherState {
    return basis === state.basis ? state : { basis, caught: undefined };
  }

  static getDerivedStateFromError(error: unknown): CatcherState {
    return { caught: { error } };
  }

  override render(): ReactNode {
    if (!this.state.caught) return this.props.children;
    const { error } = this.state.caught;
    // By name, because each remote has its own copy of the engine.
    if (!(error instanceof Error && error.name === "ScoringError")) throw error;
    return this.props.fallback(error, () => this.setState({ caught: undefined }));
  }
}
