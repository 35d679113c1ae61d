// Rule sets that a host might write, with the members that no built-in one has.
import fc from 'fast-check';
import {
  classicRules,
  type Dealer,
  deriveRules,
  drawPieces,
  type LockFacts,
  modernRules,
  type Piece,
  type RuleSet,
  turnByPicture,
  turnWithKicks,
} from '../../index';
import { retroRules } from '../../variants/index';

const nameAt = ({ pieces }: RuleSet, index: number): string =>
  (pieces[index % pieces.length] as Piece).name;

/** Avoids the last three pieces, and changes its memory in place. */
const byHistory: Dealer<string[]> = ({ memory = [], random, rules }) => {
  let name = nameAt(rules, random(1000));
  for (let tries = 0; tries < 3 && memory.includes(name); tries++) name = nameAt(rules, random(99));
  if (memory.push(name) > 3) memory.shift();
  return { name, memory };
};

const byBoard: Dealer<{ count: number }> = ({ board, memory, rules }) => {
  const count = (memory?.count ?? 0) + board.flat().filter(Boolean).length + 1;
  return { name: nameAt(rules, count), memory: { count } };
};

const DELAYS: readonly ((lock: LockFacts) => number)[] = [
  () => 0.4,
  () => 100,
  () => 1000 / 6,
  ({ rows, lines }) => 300 * rows + (lines % 3),
  ({ cells, piece }) => 40 * ((cells[0]?.x ?? 0) % 3) * piece.name.length,
];

const pictured = deriveRules(classicRules({ width: 5, height: 6, hold: true }), {
  id: 'pictured',
  pieces: drawPieces({
    bar: [
      ['..', '##'],
      ['#.', '#.'],
    ],
    dot: [['#']],
    hook: [
      ['##', '#.'],
      ['##', '.#'],
      ['.#', '##'],
      ['#.', '##'],
    ],
  }),
  turn: turnWithKicks([
    [0, 0],
    [-1, 0],
    [0, 1],
  ]),
  lock: 'blocked',
});

const bases = fc.constantFrom(
  classicRules({ width: 4, height: 6, speed: 9, preview: 0 }),
  classicRules({ pieces: 'hard', width: 6, height: 8, hold: true, lockDelay: 120, preview: 3 }),
  deriveRules(modernRules({ level: 12 }), { id: 'low', height: 6 }),
  modernRules(),
  deriveRules(retroRules({ level: 18 }), { id: 'quick', actions: modernRules().actions }),
  pictured,
  deriveRules(pictured, { id: 'in place', height: 14, turn: turnByPicture }),
);

const delay = fc.constantFrom(...DELAYS);

const changes = fc.record(
  {
    id: fc.constant('own'),
    randomizer: fc.constantFrom<Dealer>(byHistory, byBoard),
    clearDelay: delay,
    entryDelay: delay,
    topOut: fc.constant('clear' as const),
  },
  { requiredKeys: ['id'] },
);

export const ownRuleSets: fc.Arbitrary<RuleSet> = fc
  .tuple(bases, changes)
  .map(([base, change]) => deriveRules(base, change));
