import { Component, type ReactNode } from 'react';
import { StorefrontContext } from '../../state/context';
import { closeDialog } from '../../state/shell/dialog-store';
import { reportProblem } from '../../state/shell/report';
import { navigate } from '../../state/shell/route-store';
import type { Storefront } from '../../state/storefront';
import { Unavailable } from './unavailable';

/** A render error must never leave a blank box on a restaurant's site. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { hasCrashed: boolean }> {
  static override contextType = StorefrontContext;
  declare context: Storefront;
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): { hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  override componentDidCatch(error: Error): void {
    reportProblem(this.context, 'crash', error.message);
  }

  private restart(): void {
    closeDialog(this.context);
    navigate(this.context, '/', 'replace');
    this.setState({ hasCrashed: false });
  }

  override render(): ReactNode {
    if (!this.state.hasCrashed) return this.props.children;
    return <Unavailable reason="shell.crashed" onRetry={() => this.restart()} />;
  }
}
