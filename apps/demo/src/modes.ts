import type { TetrisProps } from '@minofall/react';

export const MODE_IDS = ['endless', '40-rows', '2-minutes', 'dig'] as const;

export type ModeId = (typeof MODE_IDS)[number];

interface Mode {
  readonly title: string;
  readonly task: string;
  readonly props: Pick<TetrisProps, 'goal' | 'limit' | 'board'>;
}

// The board is part of a score table's name, so a change to it would hide every stored time.
const DIG_BOARD = [
  '###.######',
  '#######.##',
  '#.########',
  '#####.####',
  '#########.',
  '##.#######',
  '######.###',
  '.#########',
  '########.#',
  '####.#####',
];

/** The ways to play a game. */
export const MODES: Readonly<Record<ModeId, Mode>> = {
  endless: { title: 'Endless', task: 'Play for as long as you last.', props: {} },
  '40-rows': {
    title: '40 rows',
    task: 'Clear 40 rows as fast as you can.',
    props: { goal: { lines: 40 } },
  },
  '2-minutes': {
    title: '2 minutes',
    task: 'Score all you can in two minutes.',
    props: { limit: { time: 120_000 } },
  },
  dig: {
    title: 'Dig',
    task: 'Dig out ten grey rows as fast as you can.',
    props: { goal: { dig: true }, board: DIG_BOARD },
  },
};

/** Adds a mode to a path or a storage key. Endless play adds nothing. */
export function withMode(name: string, mode: ModeId, separator = '/'): string {
  return mode === 'endless' ? name : `${name}${separator}${mode}`;
}

export function titleWithMode(title: string, mode: ModeId): string {
  return mode === 'endless' ? title : `${title}: ${MODES[mode].title}`;
}
