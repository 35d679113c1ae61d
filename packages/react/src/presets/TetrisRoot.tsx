import { type ComponentPropsWithoutRef, type ForwardedRef, forwardRef } from 'react';
import { allFeatures } from '../features';
import { Root } from '../parts/root/Root';
import type { PropsOf } from '../runtime/feature';
import type { CoreOptions } from '../runtime/options';
import { checkEveryLabel, type Preset } from './preset';

/** The props that `<Tetris>` and `<TetrisRoot>` share. */
export type TetrisOptions = CoreOptions & PropsOf<(typeof allFeatures)[number]>;

/** The options of a game, and the usual props of a `<div>`. */
export interface TetrisProps
  extends TetrisOptions,
    Omit<ComponentPropsWithoutRef<'div'>, keyof TetrisOptions> {}

/** `<TetrisCore>` with every feature. It has no layout of its own. */
export const TetrisRoot: Preset<TetrisProps, HTMLDivElement> = /* @__PURE__ */ forwardRef(
  function TetrisRoot({ children, ...props }: TetrisProps, ref: ForwardedRef<HTMLDivElement>) {
    checkEveryLabel(props);
    return (
      <Root features={allFeatures} props={props} elementRef={ref}>
        {children}
      </Root>
    );
  },
);
