import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { classicRules, createGame, modernRules } from '../index';
import { act, eventsOf, lower } from './testing/probes';
import { gameOptions, goals, moves, play, RULE_SETS } from './testing/random-games';

const RUNS = { seed: 12, numRuns: sweep(40, 100) };

const outcomeOf = (game) => game.getState().outcome;
const namesOf = (blocks) => blocks.map(({ name }) => name).join('');
const locksIn = (events) => events.filter(({ type }) => type === 'lock');

function isMet(goal, { lines, score, board, hiddenRows }) {
  const blocks = [...hiddenRows, ...board].flat().filter(Boolean);
  return (
    lines >= (goal.lines ?? 0) &&
    score >= (goal.score ?? 0) &&
    !(goal.emptyBoard && blocks.length) &&
    !(goal.dig && blocks.some(({ id }) => id === 0))
  );
}

describe.each(Object.entries(RULE_SETS))('%s rules', (_, ruleSets) => {
  const options = gameOptions(ruleSets);

  test('a game with a goal equals the same game without one, up to its end', () => {
    const cases = options.chain((given) => fc.tuple(fc.constant(given), goals(given)));
    let wins = 0;
    const property = fc.property(cases, moves, ([given, goal], list) => {
      // A top out that clears meets neither of these goals.
      fc.pre(!(given.rules.topOut && (goal.dig || goal.emptyBoard)));
      const [plain, game] = [createGame(given), createGame({ ...given, goal })];
      const [plainEvents, events] = [plain, game].map(eventsOf);
      for (const move of list) {
        if (outcomeOf(game) === 'won') break;
        expect(game.getState()).toEqual(plain.getState());
        const locks = locksIn(events).length;
        play(plain, [move]);
        play(game, [move]);
        const endsWithLock = locksIn(events).length > locks && events.at(-1).type === 'spawn';
        if (endsWithLock && !goal.score) expect(isMet(goal, game.getState())).toBe(false);
      }
      if (outcomeOf(game) !== 'won') return;
      wins++;
      expect(isMet(goal, game.getState())).toBe(true);
      const beforeTheEnd = events.slice(0, -1);
      expect(beforeTheEnd).toEqual(plainEvents.slice(0, beforeTheEnd.length));
    });
    fc.assert(property, RUNS);
    expect(wins).toBeGreaterThan(RUNS.numRuns / 10);
  });

  test('a time limit ends on its exact millisecond, however time is sliced', () => {
    const slices = fc.array(fc.constantFrom(0.3, 1000 / 144, 1000 / 60, 33, 900), { minLength: 1 });
    const key = fc.constantFrom('left', 'softDrop', 'hold');
    const times = fc.integer({ min: 1, max: 4000 });
    const property = fc.property(options, times, slices, key, (given, time, steps, action) => {
      const limited = { ...given, limit: { time } };
      const [plain, whole, sliced] = [given, limited, limited].map((each) => createGame(each));
      for (const game of [plain, whole, sliced]) game.press(action);
      plain.advance(time);
      whole.advance(time + 5000);
      for (let turn = 0; !outcomeOf(sliced); turn++) sliced.advance(steps[turn % steps.length]);

      const endedAt = outcomeOf(plain) ? plain.getTime() : time;
      const ending = { status: 'over', outcome: outcomeOf(plain) ?? 'timeUp' };
      const expected = { ...plain.getState(), ...ending, phase: null, piece: null, canHold: false };
      // An ending removes the rows that a clear delay still shows.
      if (expected.clearingRows.length) {
        plain.end();
        const { board, hiddenRows } = plain.getState();
        Object.assign(expected, { board, hiddenRows, clearingRows: [] });
      }
      for (const game of [whole, sliced]) {
        expect(game.getState()).toEqual(expected);
        expect(game.getTime()).toBe(endedAt);
      }
    });
    fc.assert(property, RUNS);
  });

  test('a limit on pieces deals that many, and every one of them is played', () => {
    const property = fc.property(
      options,
      fc.integer({ min: 1, max: 9 }),
      moves,
      (given, pieces, list) => {
        const game = createGame({ ...given, limit: { pieces } });
        const drops = Array(pieces + 1).fill([
          ['dispatch', 'hardDrop'],
          ['advance', 10_000],
        ]);
        for (const move of [...list, ...drops.flat()]) {
          const { dealt, next } = play(game, [move]).getState();
          expect(dealt.reduce((sum, count) => sum + count) + next.length).toBeLessThanOrEqual(
            pieces,
          );
        }
        const { outcome, hold, next } = game.getState();
        expect(outcome).toMatch(/^(outOfPieces|blockOut|lockOut)$/);
        if (outcome !== 'outOfPieces') return;
        expect([game.getStats().pieces, hold, next]).toEqual([pieces, null, []]);
      },
    );
    fc.assert(property, RUNS);
  });
});

describe('a goal', () => {
  const oneRow = { board: ['###....###'], queue: ['I', 'O'] };

  test.each([{ lines: 1 }, { score: 1 }, { emptyBoard: true }, { dig: true }])(
    '%j is met after the lock has scored, and no piece enters',
    (goal) => {
      const game = createGame({ ...oneRow, goal });
      const events = eventsOf(game);
      act(game, 'hardDrop');
      expect(events.map(({ type }) => type)).toEqual(['hardDrop', 'lock', 'lineClear', 'gameOver']);
      expect(events.at(-1)).toMatchObject({ reason: 'won', score: 1, lines: 1 });
      expect(game.getState()).toMatchObject({ status: 'over', outcome: 'won', piece: null });
      expect(game.getState().next[0].name).toBe('O');
    },
  );

  test('needs all of its conditions', () => {
    const game = createGame({ ...oneRow, goal: { lines: 1, score: 2 } });
    expect(outcomeOf(act(game, 'hardDrop'))).toBeNull();
  });

  test('of digging is met while pieces remain, and one of an empty board is not', () => {
    const options = { board: ['####..####'], queue: ['O'] };
    const outcomes = [{ dig: true }, { emptyBoard: true }].map((goal) =>
      outcomeOf(act(createGame({ ...options, goal }), 'hardDrop')),
    );
    expect(outcomes).toEqual(['won', null]);
  });

  test('of points waits for a lock, though a soft drop has earned them', () => {
    const game = lower(createGame({ rules: modernRules(), goal: { score: 3 } }));
    expect(outcomeOf(game)).toBeNull();
    expect(outcomeOf(act(game, 'hardDrop'))).toBe('won');
  });

  test('is not met by a lock above the top', () => {
    const board = ['#####.....', ...Array(19).fill('.#########')];
    const game = createGame({ rules: modernRules(), board, queue: ['I', 'O'], goal: { score: 1 } });
    act(game, 'right right softDrop hold hardDrop');
    expect(game.getState()).toMatchObject({ score: 1, outcome: 'lockOut' });
  });

  test('that the last piece or the last instant meets is a win', () => {
    const goal = { lines: 1 };
    const byPiece = act(createGame({ ...oneRow, goal, limit: { pieces: 1 } }), 'hardDrop');
    const byTime = createGame({ ...oneRow, goal, limit: { time: 19_000 } });
    byTime.advance(60_000);
    expect([outcomeOf(byPiece), outcomeOf(byTime), byTime.getTime()]).toEqual([
      'won',
      'won',
      19_000,
    ]);
  });
});

describe('a limit', () => {
  test('of time ignores pace, step mode and pauses', () => {
    const game = createGame({ pace: 4, gravity: false, limit: { time: 500 } });
    game.advance(499);
    game.pause();
    game.advance(1000);
    game.resume();
    expect(outcomeOf(game)).toBeNull();
    game.advance(1);
    expect([outcomeOf(game), game.getTime()]).toEqual(['timeUp', 500]);
  });

  test('of pieces lets the previews run out, and then brings in the held piece', () => {
    const game = createGame({ rules: modernRules(), queue: [...'TIOS'], limit: { pieces: 3 } });
    expect(namesOf(game.getState().next)).toBe('IO');
    act(game, 'hold hardDrop');
    expect(game.getState()).toMatchObject({ piece: { name: 'O' }, next: [], canHold: true });
    act(game, 'hardDrop');
    const last = game.getState();
    expect(last).toMatchObject({ piece: { name: 'T' }, hold: null, canHold: false });
    expect(act(game, 'hold').getState()).toBe(last);
    expect(outcomeOf(act(game, 'hardDrop'))).toBe('outOfPieces');
  });

  test('of pieces allows a hold for a piece that no preview shows', () => {
    const rules = classicRules({ hold: true, preview: 0 });
    const game = act(createGame({ rules, queue: [...'TI'], limit: { pieces: 2 } }), 'hold');
    expect(game.getState()).toMatchObject({ piece: { name: 'I' }, hold: { name: 'T' } });
  });
});

test.each([
  [{ goal: {} }, /goal must be an object with any of lines, score, emptyBoard, dig/],
  [{ goal: { emptyBoard: false } }, /goal must be/],
  [{ goal: 40 }, /goal must be an object, but got 40/],
  [{ goal: null }, /goal must be an object/],
  [{ goal: { rows: 40 } }, /each name in goal must be one of "lines".* but got "rows"/],
  [{ goal: { lines: 0 } }, /goal\.lines must be a whole number from 1/],
  [{ goal: { lines: '40' } }, /goal\.lines .* but got "40"/],
  [{ goal: { score: Number.NaN } }, /goal\.score must be a finite number above 0/],
  [{ goal: { dig: 10 } }, /goal\.dig must be one of true, false/],
  [{ goal: { dig: true } }, /board must be .* for goal\.dig/],
  [{ goal: { dig: true }, board: ['..........'] }, /goal\.dig/],
  [{ limit: {} }, /limit must be an object with any of time, pieces/],
  [{ limit: { time: 0.5 } }, /limit\.time must be a whole number/],
  [{ limit: { time: Infinity } }, /limit\.time/],
  [{ limit: { pieces: -1 } }, /limit\.pieces/],
  [{ undo: 5 }, /undo must be one of true, false/],
])('%j throws, naming it', (options, message) => {
  expect(() => createGame(options)).toThrow(message);
});

test('the settings hold a copy of the conditions that are set, and make the same game', () => {
  const goal = { dig: false, score: 5, lines: 2 };
  const { settings } = createGame({ goal, limit: { time: undefined, pieces: 3 }, undo: false });
  goal.lines = 9;
  expect(JSON.stringify([settings.goal, settings.limit])).toBe(
    '[{"lines":2,"score":5},{"pieces":3}]',
  );
  expect(settings).not.toHaveProperty('undo');
  expect(createGame(settings).settings).toEqual(settings);
});
