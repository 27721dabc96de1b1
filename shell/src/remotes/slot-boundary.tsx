import { Component, type ReactNode } from "react";
import { failureOfRemote, type RemoteFailure } from "./remote-error";
import { RemoteFailed } from "./remote-failed";

interface SlotBoundaryProps {
  readonly onRetry: () => void;
  readonly children: ReactNode;
}

/** Keeps what a remote throws inside its own slot. */
export class SlotBoundary extends Component<SlotBoundaryProps, { failure?: RemoteFailure }> {
  override state: { failure?: RemoteFailure } = {};

  static getDerivedStateFromError(error: unknown): { failure: RemoteFailure } {
    return { failure: failureOfRemote(error) };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    return failure ? <RemoteFailed failure={failure} onRetry={this.props.onRetry} /> : this.props.children;
  }
}
