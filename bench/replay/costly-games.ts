// The games that cost the most to play again, for the length of their texts.
import type { Action, ClassicOptions, Game, GameOptions, RuleSet } from '@minofall/engine';
import type { Engine } from '../shared/engine.ts';

export interface CostlyGame {
  readonly name: string;
  readonly options: GameOptions;
  /** Is called again and again, until the text is as long as wanted. */
  round(game: Game, count: number): void;
  /** Fewer rounds than would fit. */
  readonly rounds?: number;
  /** Is called at the end. The text then claims that the game went on for 30 days. */
  leaveRunning?(game: Game): void;
}

const FASTEST = { delay: 0, rate: 0 };

/** A filled rectangle, with an axis at `x` and `y` if they are given. */
function slab(width: number, height: number, x = -1, y = -1): string[] {
  return Array.from({ length: height }, (_, row) =>
    row === y ? `${'#'.repeat(x)}o`.padEnd(width, '#') : '#'.repeat(width),
  );
}

function copies(count: number, picture: string[]): Record<string, string[]> {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [`p${index}`, picture]));
}

function inTurn(...actions: Action[]): CostlyGame['round'] {
  return (game, count) => game.dispatch(actions[count % actions.length] as Action);
}

const shuffle = inTurn('left', 'right');
const turn = inTurn('rotateCw', 'rotateCcw');
const drop = inTurn('hardDrop');

function tapLeft(game: Game): void {
  game.press('left');
  game.release('left');
}

function holdKeys(game: Game): void {
  game.press('left');
  game.press('softDrop');
}

function wait(): void {}

/** With Left down all the time, each press or release of Right sends the piece across the board. */
function sweep(game: Game, count: number): void {
  game.press('left');
  game[count % 2 ? 'release' : 'press']('right');
  game.advance(30);
}

export function costlyGames(engine: Engine): CostlyGame[] {
  const { classicRules, deriveRules, modernRules, spitefulRules } = engine;
  const huge = (options: ClassicOptions, others?: GameOptions): GameOptions => ({
    rules: classicRules({ width: 30, height: 100, speed: 10, ...options }),
    pace: 4,
    repeat: FASTEST,
    ...others,
  });
  const turning = huge({ pieces: { slab: slab(29, 29, 1, 14) } });
  const tower = { board: Array(69).fill('#'.padEnd(30, '.')), gravity: false };
  const bar = slab(30, 1);
  const narrow = { pieces: { bar: slab(4, 1) }, width: 4 };
  const tiny = { ...narrow, height: 4 };
  const buried = ['#'.padEnd(30, '.'), ...Array(89).fill('.'.repeat(30))];
  const chain = { pieces: { ...copies(99, slab(4, 4)), bar: slab(4, 1) }, width: 4, height: 4 };
  const everyHeight = Array.from({ length: 31 }, (_, index) => [index, slab(4, index + 1)]);
  const twentyG = { rules: modernRules({ level: 20 }), pace: 4, repeat: FASTEST };
  const spiteful = deriveRules(spitefulRules(), {
    id: 'endless',
    topOut: 'clear',
    fallTime: () => 1,
  });
  const delayed = deriveRules(huge({ pieces: { slab: slab(30, 31) } }).rules as RuleSet, {
    id: 'delayed',
    randomizer: ({ memory = Array(4000).fill(0) }) => ({ name: 'slab', memory }),
    clearDelay: () => 1,
    entryDelay: () => 1,
  });

  return [
    {
      name: 'Spiteful with no end, playing itself',
      options: { rules: spiteful, gravity: true },
      round: tapLeft,
      leaveRunning: wait,
    },
    {
      name: 'Spiteful with no end, dropped at every input',
      options: { rules: spiteful },
      round: drop,
    },
    {
      name: 'A 30×31 piece with delays and a large memory, playing itself',
      options: { rules: delayed },
      round: tapLeft,
      leaveRunning: wait,
    },
    { name: 'A 29×29 piece turned 10,000 times', options: turning, round: turn, rounds: 10_000 },
    { name: 'The same, to the full length', options: turning, round: turn },
    {
      name: 'A 15×15 piece turned beside a tower',
      options: huge({ pieces: { slab: slab(15, 15, 0, 7) } }, tower),
      round: turn,
    },
    {
      name: 'A 1×31 piece swept beside a tower',
      options: huge({ pieces: { pole: slab(1, 31) } }, tower),
      round: sweep,
    },
    { name: 'Tetrominoes swept beside a tower', options: huge({}, tower), round: sweep },
    {
      name: '100 pieces of 30×31, held and dropped',
      options: huge({ pieces: copies(100, slab(30, 31, 0, 0)), hold: true }),
      round: inTurn('hold', 'hardDrop'),
    },
    {
      name: 'A 30×31 piece dropped',
      options: huge({ pieces: { slab: slab(30, 31) } }),
      round: drop,
    },
    {
      name: 'Three 10×31 pieces side by side',
      options: huge({ pieces: { slab: slab(10, 31) } }),
      round(game, count) {
        const key = (['left', 'right'] as const)[count % 3];
        if (key) {
          game.press(key);
          game.advance(10);
          game.release(key);
        }
        game.dispatch('hardDrop');
      },
    },
    {
      name: 'A 30×31 piece that plays itself',
      options: huge({ pieces: { slab: slab(30, 31) }, height: 32 }),
      round: tapLeft,
      leaveRunning: wait,
    },
    {
      name: 'A bar that plays itself, on 4×4',
      options: huge(tiny),
      round: tapLeft,
      leaveRunning: wait,
    },
    {
      name: 'The same, with undo',
      options: huge(tiny, { undo: true }),
      round: tapLeft,
      leaveRunning: wait,
    },
    {
      name: 'The same on 4×100, with keys held',
      options: huge({ ...narrow, lockDelay: 10_000 }),
      round: tapLeft,
      leaveRunning: holdKeys,
    },
    {
      name: 'A bar that plays itself over 90 rows to dig',
      options: huge({ pieces: { bar } }, { board: buried, goal: { dig: true } }),
      round: tapLeft,
      leaveRunning: wait,
    },
    {
      name: 'Pieces that clear 1 to 31 rows by themselves',
      options: huge({ pieces: Object.fromEntries(everyHeight), width: 4, height: 31 }),
      round: tapLeft,
      leaveRunning: wait,
    },
    {
      name: '99 pieces in 100 lock as they enter',
      options: huge({ ...chain, randomizer: 'bag' }),
      round: tapLeft,
      leaveRunning: wait,
    },
    {
      name: 'Padding, then keys held in step mode',
      options: { rules: modernRules(), gravity: false, repeat: FASTEST },
      round: shuffle,
      leaveRunning: holdKeys,
    },
    {
      name: 'Padding, then keys held at 20G',
      options: twentyG,
      round: tapLeft,
      leaveRunning: holdKeys,
    },
    {
      name: 'Tetrominoes swept over a tower, soft-dropping at once',
      options: huge({ lockDelay: 10_000 }, { ...tower, repeat: { ...FASTEST, softDrop: 0 } }),
      round(game, count) {
        game.press('softDrop');
        sweep(game, count);
      },
    },
    {
      name: 'The handling changed at every input, with keys held',
      options: { rules: modernRules(), gravity: false },
      round(game, count) {
        holdKeys(game);
        game.setRepeat({ ...FASTEST, softDrop: count % 2 });
        game.advance(255);
      },
    },
    {
      name: 'A queue of 10,000 and a seed of 40,000',
      options: huge(tiny, { queue: Array(10_000).fill('bar'), seed: 's'.repeat(40_000) }),
      round: drop,
    },
  ];
}
