import { type ComponentPropsWithoutRef, type ForwardedRef, forwardRef } from 'react';
import { allFeatures } from '../features/all';
import { Root } from '../parts/root/Root';
import type { AnyFeature, PropsOf } from '../runtime/feature';
import type { CoreOptions } from '../runtime/options';
import { checkEveryLabel, type Preset, withFeatures } from './preset';

interface AddedFeatures {
  /** Features beyond the built-in ones, such as `[music]`. A list with other names starts afresh. */
  features?: readonly AnyFeature[] | undefined;
}

/** The props that `<Tetris>` and `<TetrisRoot>` share. */
export type TetrisOptions = CoreOptions & AddedFeatures & PropsOf<(typeof allFeatures)[number]>;

/** The options of a game, and the usual props of a `<div>`. */
export interface TetrisProps
  extends TetrisOptions,
    Omit<ComponentPropsWithoutRef<'div'>, keyof TetrisOptions> {}

/** `<TetrisCore>` with every feature. It has no layout of its own. */
export const TetrisRoot: Preset<TetrisProps, HTMLDivElement> = /* @__PURE__ */ forwardRef(
  function TetrisRoot(
    { children, features: added, ...props }: TetrisProps,
    ref: ForwardedRef<HTMLDivElement>,
  ) {
    checkEveryLabel(props);
    const { key, features } = withFeatures(allFeatures, added);
    return (
      <Root key={key} features={features} props={props} elementRef={ref}>
        {children}
      </Root>
    );
  },
);
