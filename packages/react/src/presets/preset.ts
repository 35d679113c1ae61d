// What the presets have in common.
import type { ForwardRefExoticComponent, ReactNode, RefAttributes } from 'react';
import type { CoreOptions } from '../runtime/options';
import type { SuitedToRules, TetrisRules } from '../runtime/rules';

/** A component with a ref, whose props must suit its `rules`. */
export interface Preset<Props, Ref>
  extends Pick<ForwardRefExoticComponent<Props>, '$$typeof' | 'displayName'> {
  <Rules extends TetrisRules = TetrisRules>(
    props: Props & SuitedToRules<Rules> & RefAttributes<Ref>,
  ): ReactNode;
}

export function checkLabelNames(props: CoreOptions): void {}
