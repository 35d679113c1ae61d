import { TetrisVersus } from '@minofall/react';
import type { ReactNode } from 'react';
import { pebblesRules } from './pebbles';

export function PebblesVersus(): ReactNode {
  return <TetrisVersus rules={pebblesRules()} botLevel={3} />;
}
