// The idea and the rules are those of qntm's HATETRIS, before its check for loops.
import {
  boxPieces,
  type Dealer,
  defineRules,
  type LockPlace,
  lockPlaces,
  type RuleSet,
  turnByPicture,
} from '../index';

// Of equally bad pieces, the first is dealt.
const PIECES = /* @__PURE__ */ boxPieces({
  S: ['....', '..##', '.##.', '....'],
  Z: ['....', '.##.', '..##', '....'],
  O: ['....', '.##.', '.##.', '....'],
  I: ['....', '####', '....', '....'],
  L: ['....', '.###', '.#..', '....'],
  J: ['....', '.##.', '.#..', '.#..'],
  T: ['....', '.###', '..#.', '....'],
});

/** Deals the piece whose best place leaves the highest stack. */
const dealWorst: Dealer = ({ board, hiddenRows, rules }) => {
  const filled = [...hiddenRows, ...board].findIndex((row) => row.some(Boolean));
  const top = filled < 0 ? board.length : filled - hiddenRows.length;
  // `y` counts downwards, so a lower stack has a greater one.
  const topAfter = ({ cells, rows }: LockPlace): number =>
    Math.min(top, ...cells.map(({ y }) => y)) + rows.length;
  const bestTop = (name: string, tucks: boolean): number =>
    Math.max(...lockPlaces(rules, { board, hiddenRows }, name, { tucks }).map(topAfter));

  // Plain drops are quick to try, and a tuck can only do better. So only the worst piece needs more.
  const ratings = rules.pieces.map(({ name }) => ({
    name,
    top: bestTop(name, false),
    tucks: false,
  }));
  for (;;) {
    const worst = ratings.reduce((most, each) => (each.top < most.top ? each : most));
    if (worst.tucks) return { name: worst.name };
    worst.tucks = true;
    worst.top = bestTop(worst.name, true);
  }
};

/** A game that always deals the worst piece. It has no gravity or preview, and a row is a point. */
export const spitefulRules: () => RuleSet = /* @__PURE__ */ defineRules({ id: 'spiteful' }, () => ({
  height: 16,
  pieces: PIECES,
  randomizer: dealWorst,
  preview: 0,
  turn: turnByPicture,
  onlyDirection: 'cw',
  enter: (_, width) => ({ x: Math.floor(width / 2) - 2, y: -4 }),
  gravity: false,
  fallTime: () => Infinity,
  score: ({ rows }) => rows,
  showsLevel: false,
}));
