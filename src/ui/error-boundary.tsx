// A React error boundary: shows a fallback when rendering its children throws.

import { Component, type ReactNode } from "react";

interface ErrorBoundaryProps {
  /** Shown in place of the children once one of them has thrown. */
  readonly fallback: ReactNode;
  readonly children: ReactNode;
}

export class ErrorBoundary extends Component<ErrorBoundaryProps, { readonly failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  /** Preact does not log an error that a boundary has caught. */
  override componentDidCatch(error: unknown): void {
    console.error(error);
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback : this.props.children;
  }
}
