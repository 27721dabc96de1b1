import { Component, type ReactNode } from "react";
import { failureOfRemote, type RemoteFailure } from "./remote-error";
import { RemoteFailed } from "./remote-failed";

interface SlotBoundaryProps {
  readonly onRetry: () => void;
  /** Called when a file that the remote asked for is gone, as after a deploy. */
  readonly onMissingFile?: () => void;
  readonly children: ReactNode;
}

/** Keeps what a remote throws inside its own slot. */
export class SlotBoundary extends Component<SlotBoundaryProps, { failure?: RemoteFailure }> {
  override state: { failure?: RemoteFailure } = {};

  static getDerivedStateFromError(error: unknown): { failure: RemoteFailure } {
    return { failure: failureOfRemote(error) };
  }

  override componentDidCatch(error: unknown): void {
    if (failureOfRemote(error) === "unreachable") this.props.onMissingFile?.();
  }

  override render(): ReactNode {
    const { failure } = this.state;
    return failure ? <RemoteFailed failure={failure} onRetry={this.props.onRetry} /> : this.props.children;
  }
}
