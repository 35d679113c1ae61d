export interface Budget {
  readonly name: string;
  readonly from: string;
  /** At first load, minified and gzipped, with React left out. */
  readonly maxBytes: number;
}

export const BUDGETS: readonly Budget[] = [
  { name: 'createGame', from: '@minofall/engine', maxBytes: 6_000 },
  { name: 'Tetris', from: '@minofall/react', maxBytes: 18_000 },
];

/** The source files that no first load may hold, by how their names begin. */
export const ONLY_WHEN_USED: readonly string[] = [
  'engine/rules/console',
  'engine/rules/modern',
  'engine/rules/quatris',
  'engine/bot/',
  'engine/replay/',
  'react/features/',
  'react/labels/polish',
  'react/replay/',
];
