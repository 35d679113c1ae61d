import { Tetris } from '@minofall/react';
import { music } from '@minofall/react/features';

export function WithMusic() {
  return <Tetris features={[music]} />;
}
