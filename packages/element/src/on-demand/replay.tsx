import { TetrisReplay, type TetrisReplayProps } from '@minofall/react';
import type { ReactNode } from 'react';
import * as variants from './variants';

const VARIANTS = Object.values(variants).map((build) => build());

/** An attribute cannot hold a rule set, so the replay of any variant opens without one. */
export function Preset({
  replay = '',
  rules = [],
  ...props
}: Partial<TetrisReplayProps>): ReactNode {
  return <TetrisReplay {...props} replay={replay} rules={[rules, VARIANTS].flat()} />;
}
