import { isRecord, reject } from '@minofall/engine/internal';
import { forwardRef, type ReactElement, type RefAttributes } from 'react';
import type { AnyFeature, PropsOf } from '../../runtime/feature';
import type { CoreOptions } from '../../runtime/options';
import type { SuitedToRules, TetrisRules } from '../../runtime/rules';
import { Root, type WithDivProps } from './Root';

/** The props of `<TetrisCore>`: those of every game, those of its features, and those of a `<div>`. */
export type TetrisCoreProps<Feature extends AnyFeature = AnyFeature> = WithDivProps<
  CoreOptions &
    PropsOf<Feature> & {
      /** From `@minofall/react/features`, or your own. A list with other names starts afresh. */
      features: readonly Feature[];
    }
>;

function checkFeatures(features: readonly unknown[]): void {
  if (!Array.isArray(features)) reject('features', features, 'a list, such as [keyboard]');
  const names = new Set<string>();
  for (const feature of features) {
    if (!isRecord(feature) || typeof feature.name !== 'string')
      reject('each entry in features', feature, 'a feature, such as keyboard');
    if (names.has(feature.name)) reject('each name in features', feature.name, 'there once');
    names.add(feature.name);
  }
}

/** Runs a game with only the features that it is given. Its children are its layout. */
export const TetrisCore = /* @__PURE__ */ forwardRef<HTMLDivElement, TetrisCoreProps>(
  function TetrisCore({ features, children, ...props }, ref) {
    checkFeatures(features);
    const key = features.map(({ name }) => name).join();
    return (
      <Root key={key} features={features} props={props} elementRef={ref}>
        {children}
      </Root>
    );
  },
) as <Feature extends AnyFeature, Rules extends TetrisRules = TetrisRules>(
  props: TetrisCoreProps<Feature> & SuitedToRules<Rules> & RefAttributes<HTMLDivElement>,
) => ReactElement;
