import fc from 'fast-check';
import { ownRuleSets } from '../../game/testing/random-rules';
import {
  type Cell,
  classicRules,
  consoleRules,
  deriveRules,
  drawPieces,
  type Game,
  type GameOptions,
  type LockEvent,
  modernRules,
  quatrisRules,
  type RuleSet,
  turnWithKicks,
} from '../../index';
import { retroRules, spitefulRules, zenRules } from '../../variants/index';
import type { Bot } from '../index';

export const STRENGTHS = ['fast', 'normal', 'strongest'] as const;

/** A ring, a hook, a piece that never turns, and one that turns on its far end. */
const ODD_PIECES = {
  ring: ['#o#', '#.#', '###'],
  hook: ['##', 'o.', 'o.', '##'],
  fixed: ['##.', '.##'],
  flail: ['o###'],
  dot: ['#'],
};

export const between = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });

export function classicVariants(
  widths: readonly number[],
  heights: readonly number[],
): fc.Arbitrary<RuleSet> {
  return fc
    .record({
      pieces: fc.constantFrom('easy' as const, 'hard' as const, ODD_PIECES),
      speed: between(1, 10),
      width: fc.constantFrom(...widths),
      height: fc.constantFrom(...heights),
      preview: between(0, 2),
      hold: fc.boolean(),
      lockDelay: fc.constantFrom(0, 0, 300),
    })
    .map(classicRules);
}

/** Pieces with one picture or two, with an axis or none, and one that grows as it turns. */
const DRAWN_PIECES = drawPieces({
  still: [['##', '#.']],
  bar: [['#o#'], ['#', 'o', '#']],
  padded: [
    ['....', '....', '.##.'],
    ['...#', '...#'],
  ],
  growing: [['#'], ['##'], ['##', '.#'], ['.#.', '###', '.#.']],
});

/** Kicks of up to eight cells each way, for pieces that may enter far above the board. */
const farKickers = fc
  .record({
    kicks: fc.array(fc.tuple(between(-8, 8), between(-8, 8)), { minLength: 1, maxLength: 4 }),
    entryY: fc.constantFrom(0, -4, -9),
    lock: fc.constantFrom('blocked' as const, 'contact' as const, 200),
    fallTime: fc.constantFrom(20, 300, Infinity),
    base: ownRuleSets,
  })
  .map(({ kicks, entryY, lock, fallTime, base }) =>
    deriveRules(base, {
      id: 'far',
      pieces: DRAWN_PIECES,
      turn: turnWithKicks(kicks),
      enter: () => ({ x: 0, y: entryY }),
      lock,
      fallTime: () => fallTime,
    }),
  );

export const RULE_SETS: Readonly<Record<string, fc.Arbitrary<RuleSet>>> = {
  classic: classicVariants([5, 7, 10, 13, 30], [4, 9, 20, 33, 100]),
  console: between(1, 9).map((level) => consoleRules({ level })),
  quatris: between(0, 9).map((level) => quatrisRules({ level })),
  modern: between(1, 20).map((level) => modernRules({ level })),
  variant: fc.oneof(
    between(0, 19).map((level) => retroRules({ level })),
    fc.constantFrom(spitefulRules(), zenRules()),
  ),
  own: ownRuleSets,
  'far-kicking': farKickers,
};

/** Rows with loose cells and overhangs, from none up to the top of the board. */
function messyBoards({ width, height }: RuleSet): fc.Arbitrary<string[]> {
  const cell = fc.constantFrom('#', '#', '.', '.', '.');
  const row = fc.array(cell, { minLength: width, maxLength: width }).map((cells) => cells.join(''));
  return fc.array(row, { maxLength: height - 1, size: 'max' });
}

export function messyGames(ruleSets: fc.Arbitrary<RuleSet>): fc.Arbitrary<GameOptions> {
  return ruleSets.chain((rules) =>
    fc.record({ rules: fc.constant(rules), seed: fc.nat(), board: messyBoards(rules) }),
  );
}

/** A set of cells as text, whatever their order. */
export function keyOf(cells: readonly Cell[]): string {
  return String(cells.map(({ x, y }) => `${x}:${y}`).sort());
}

/** A list that grows by each lock from now on. */
export function watchLocks(game: Game): LockEvent[] {
  const locks: LockEvent[] = [];
  game.onEvent((event) => event.type === 'lock' && locks.push(event));
  return locks;
}

/** Lets time pass until a piece is in play, for ten delays at most. Tells whether one is. */
export function awaitPiece(game: Game): boolean {
  for (let delays = 0; delays < 10; delays++) {
    const { piece, status } = game.getState();
    if (piece || status !== 'playing') break;
    game.advance(game.timeUntilDue());
  }
  return !!game.getState().piece;
}

export function playPieces(game: Game, bot: Bot, pieces: number): void {
  for (let piece = 0; piece < pieces; piece++) {
    for (const action of bot.plan(game).actions) game.dispatch(action);
    awaitPiece(game);
  }
}
