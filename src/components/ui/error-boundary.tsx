import { Component, type ReactNode } from 'react';

export function ErrorMessage({ error }: { error: unknown }) {
  return (
    <div className="fk-error" role="alert">
      <strong>feltkit</strong> {error instanceof Error ? error.message : String(error)}
    </div>
  );
}

interface Props {
  /** The children are tried again when this changes. */
  resetKey: unknown;
  children: ReactNode;
}

interface State {
  failure: { error: unknown } | null;
  resetKey: unknown;
}

/** Shows what went wrong in the table's place, so that the host's page stays up. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = { failure: null, resetKey: this.props.resetKey };

  static getDerivedStateFromError(error: unknown): Partial<State> {
    return { failure: { error } };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State): State {
    return resetKey === state.resetKey ? state : { failure: null, resetKey };
  }

  override render() {
    return this.state.failure ? <ErrorMessage error={this.state.failure.error} /> : this.props.children;
  }
}
