import { Component, type ReactNode } from 'react';

interface Props {
  /** Stands in for children that could not be drawn. */
  fallback: ReactNode;
  /** When it changes, the children are tried again. */
  attempt?: unknown;
  children: ReactNode;
}

interface State {
  failed: boolean;
  attempt?: unknown;
}

/** Without one, a fault in drawing any part would blank the whole app. */
export class Boundary extends Component<Props, State> {
  override state: State = { failed: false };

  static getDerivedStateFromError(): Partial<State> {
    return { failed: true };
  }

  static getDerivedStateFromProps({ attempt }: Props, state: State): State {
    return attempt === state.attempt ? state : { failed: false, attempt };
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback : this.props.children;
  }
}
