import { type Dealer, defineRules } from '@minofall/engine';
import { Tetris, type TetrisProps } from '@minofall/react';
import type { ReactNode } from 'react';
import { step1 } from './Step1';

/** Deals a boulder after every `gap` pebbles, and never the same piece twice running. */
export function dealer(gap: number): Dealer<{ last: string; count: number }> {
  return ({ memory = { last: '', count: 0 }, random }) => {
    const pebbles = ['dot', 'pair', 'corner', 'bar'].filter((name) => name !== memory.last);
    const count = (memory.count + 1) % (gap + 1);
    const name = count ? (pebbles[random(pebbles.length)] as string) : 'boulder';
    return { name, memory: { last: name, count } };
  };
}

export const step2 = defineRules({ id: 'pebbles-step-2' }, () => ({
  ...step1(),
  randomizer: dealer(5),
  preview: 3,
}));

export function Step2(props: TetrisProps): ReactNode {
  return <Tetris {...props} rules={step2()} />;
}
