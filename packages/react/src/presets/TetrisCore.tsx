import {
  type ComponentPropsWithoutRef,
  forwardRef,
  type ReactElement,
  type RefAttributes,
} from 'react';
import { Root } from '../parts/root/Root';
import { type AnyFeature, checkFeatures, type PropsOf } from '../runtime/feature';
import type { CoreOptions } from '../runtime/options';
import type { SuitedToRules, TetrisRules } from '../runtime/rules';
import type { TetrisOptions } from './TetrisRoot';

/** A list that is not `as const` does not tell which features it has, so it allows the props of all. */
type OptionsOf<Features extends readonly AnyFeature[]> = PropsOf<Features[number]> &
  (number extends Features['length'] ? Omit<TetrisOptions, 'features'> : CoreOptions);

interface CoreProps<Features extends readonly AnyFeature[]> {
  /** From `@minofall/react/features`, or your own. A list with other names starts afresh. */
  features: readonly [...Features];
}

/** The props of `<TetrisCore>`: those of every game, those of its features, and those of a `<div>`. */
export type TetrisCoreProps<Features extends readonly AnyFeature[] = readonly AnyFeature[]> =
  CoreProps<Features> &
    OptionsOf<Features> &
    Omit<ComponentPropsWithoutRef<'div'>, keyof TetrisOptions>;

/** Runs a game with only the features that it is given. Its children are its layout. */
export const TetrisCore = /* @__PURE__ */ forwardRef<HTMLDivElement, TetrisCoreProps>(
  function TetrisCore({ features, children, ...props }, ref) {
    const key = checkFeatures(features);
    return (
      <Root key={key} features={features} props={props} elementRef={ref}>
        {children}
      </Root>
    );
  },
) as <Features extends readonly AnyFeature[], Rules extends TetrisRules = TetrisRules>(
  props: TetrisCoreProps<Features> & SuitedToRules<Rules> & RefAttributes<HTMLDivElement>,
) => ReactElement;
