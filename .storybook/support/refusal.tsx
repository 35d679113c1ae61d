import type { Decorator } from '@storybook/react-vite';
import { Component, type ReactNode } from 'react';
import { useArgs } from 'storybook/preview-api';

interface BoundaryProps {
  /** The controls as text. When it changes, the story is tried again. */
  readonly controls: string;
  onReset(): void;
  readonly children: ReactNode;
}

interface BoundaryState {
  readonly controls?: string;
  readonly message?: string | undefined;
}

// A `key` would clear the error too, but would end the game in play at each change of theme.
class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = {};

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { message: error instanceof Error ? error.message : `${error}` };
  }

  static getDerivedStateFromProps(
    { controls }: BoundaryProps,
    state: BoundaryState,
  ): BoundaryState | null {
    return controls === state.controls ? null : { controls, message: undefined };
  }

  override render(): ReactNode {
    if (this.state.message === undefined) return this.props.children;
    return (
      <div className="story-refusal" role="alert">
        <strong>The component refuses these props</strong>
        <samp>{this.state.message}</samp>
        <span>In your app, it would throw this error. Change a control to try again.</span>
        <button type="button" onClick={this.props.onReset}>
          Reset the controls
        </button>
      </div>
    );
  }
}

/** Shows what a story throws in its place. Storybook's own error page stays until a reload. */
export const withRefusal: Decorator = (Story, { unmappedArgs }) => {
  const [, , resetArgs] = useArgs();
  return (
    <Boundary controls={JSON.stringify(unmappedArgs)} onReset={() => resetArgs()}>
      <Story />
    </Boundary>
  );
};
