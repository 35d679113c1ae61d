import { describe, expect, test } from 'vitest';
import { classicRules, createGame, deriveRules, modernRules, toText } from '../index';
import { createMatch } from '../match/index';
import { loadGame, saveGame } from '../replay/index';
import { accepted, codeOf, forge } from '../replay/testing/texts';
import { act, eventsOf } from './testing/probes';

const delayed = (changes) =>
  deriveRules(modernRules(), {
    id: 'slow',
    clearDelay: () => 300,
    entryDelay: () => 100,
    ...changes,
  });
const rules = delayed();
const oneRow = { board: ['#.........', '###....###'], queue: ['I', 'O', 'T'] };
const start = (options) => createGame({ rules, seed: 1, ...oneRow, ...options });
const drop = (options) => act(start(options), 'hardDrop');
const bottomOf = (game) => toText(game.getState()).split('\n').slice(-2);

/** Each phase that the game goes through in `ms`, with the millisecond in which it begins. */
function phasesOf(game, ms) {
  const phases = [[game.getState().phase, 0]];
  for (let time = 1; time <= ms; time++) {
    game.advance(1);
    const { phase } = game.getState();
    if (phase !== phases.at(-1)[0]) phases.push([phase, time]);
  }
  return phases.join(' ');
}

test('a clear is scored at once, and its rows stay on show until its delay has passed', () => {
  const game = start();
  const events = eventsOf(game);
  act(game, 'hardDrop');
  expect(game.getState()).toMatchObject({
    status: 'playing',
    piece: null,
    clearingRows: [19],
    lines: 1,
  });
  expect(bottomOf(game)).toEqual(['#.........', '##########']);
  expect(events.at(-1)).toMatchObject({ type: 'lineClear', delay: 300 });
  game.advance(300);
  expect(game.getState()).toMatchObject({ piece: null, clearingRows: [] });
  expect(bottomOf(game)).toEqual(['..........', '#.........']);
});

test.each([
  [{}, 'clearDelay,0 entryDelay,300 falling,400'],
  [{ pace: 0.5 }, 'clearDelay,0 entryDelay,600 falling,800'],
  [{ board: [] }, 'entryDelay,0 falling,100'],
  [{ gravity: false }, 'falling,0'],
  [{ rules: delayed({ entryDelay: undefined }) }, 'clearDelay,0 falling,300'],
  [{ rules: delayed({ clearDelay: () => 0 }) }, 'entryDelay,0 falling,100'],
  [{ limit: { time: 350 } }, 'clearDelay,0 entryDelay,300 ,350'],
])('the phases after a lock (%#)', (options, phases) => {
  expect(phasesOf(drop(options), 900)).toBe(phases);
});

test.each([
  [{ goal: { lines: 1 } }, 'won'],
  [{ limit: { pieces: 1 } }, 'outOfPieces'],
])('%j ends the game before any delay, with the row removed', (options, outcome) => {
  const game = drop(options);
  expect(game.getState()).toMatchObject({ outcome, phase: null, clearingRows: [] });
  expect(bottomOf(game)).toEqual(['..........', '#.........']);
});

test('actions do nothing in a delay, and the clock sleeps through it', () => {
  const game = drop();
  const state = game.getState();
  act(game, 'left rotateCw hold softDrop hardDrop');
  expect(game.getState()).toBe(state);
  expect([game.getStats().keys, game.timeUntilDue()]).toEqual([1, 300]);
});

test('the new piece waits a whole fall, however long the last one had waited', () => {
  const game = start();
  game.advance(900);
  act(game, 'hardDrop').advance(400);
  expect(game.timeUntilDue()).toBe(1000);
});

describe('a held key', () => {
  test('goes on repeating on its own beat, and moves the new piece', () => {
    const game = drop({ repeat: { delay: 150, rate: 60 } });
    const events = eventsOf(game);
    game.press('left');
    game.advance(449);
    expect(events.map(({ type }) => type)).toEqual(['spawn']);
    game.advance(1);
    expect(events.at(-1)).toEqual({ type: 'move', action: 'left' });
  });

  test('does not drop the new piece', () => {
    const game = drop();
    game.press('softDrop');
    game.advance(400);
    const { piece } = game.getState();
    game.advance(500);
    expect(game.getState().piece).toBe(piece);
  });
});

test.each([0, 350, 400])(
  'undo %d ms after a lock returns to a piece that has just entered',
  (ms) => {
    const game = drop({ undo: true });
    game.advance(400);
    const entered = game.getState();
    act(game, 'right hardDrop').advance(ms / 4);
    const before = game.getState();
    game.undo();
    expect([game.getState(), game.getTime()]).toEqual([entered, 400]);
    game.redo();
    expect(game.getState()).toEqual(before);
  },
);

test('undo takes back a piece that locked as it entered, with the lock before it', () => {
  const rules = deriveRules(classicRules({ height: 6 }), { id: 'x', entryDelay: () => 200 });
  const game = createGame({ rules, queue: Array(4).fill('O'), undo: true });
  act(game, 'hardDrop').advance(200);
  act(game, 'hardDrop').advance(1000);
  expect([game.getState().outcome, game.getStats().pieces]).toEqual(['blockOut', 3]);
  game.undo();
  expect([game.getState().phase, game.getStats().pieces]).toEqual(['falling', 1]);
});

test('garbage rises at the lock, and what comes in a delay waits for the next', () => {
  const sender = delayed({ attack: () => 2 });
  const match = createMatch({ rules: sender, seed: 1, ...oneRow });
  const [one, other] = match.games;
  act(one, 'hardDrop');
  expect(other.getState().incoming).toBe(2);
  match.advance(450);
  act(other, 'left left hardDrop');
  match.advance(100);
  expect([other.getStats().risen, other.getState().rising]).toEqual([0, 2]);
  act(other, 'hardDrop');
  expect([other.getStats().risen, other.getState().phase]).toEqual([2, 'entryDelay']);
});

describe('a save', () => {
  test.each([
    [120.5, 'clearDelay,0 entryDelay,180 falling,280'],
    [330, 'entryDelay,0 falling,70'],
  ])('after %d ms keeps what is left of the delay', (ms, phases) => {
    const game = drop();
    game.advance(ms);
    const loaded = accepted(loadGame(saveGame(game), { rules })).game;
    expect([loaded.getState(), loaded.getStats()]).toEqual([game.getState(), game.getStats()]);
    expect(phasesOf(loaded, 400)).toBe(phases);
  });

  test.each([[[0, 0]], [[1e9, 0]], [[5, -1]], [[5]], [[]], [undefined], ['soon']])(
    'with the delay %j in place of its clear delay is refused',
    (delay) => {
      expect(codeOf(loadGame(forge(saveGame(drop()), { delay }), { rules }))).toBe('invalid');
    },
  );

  test('that leaves out the lock before its delay is refused', () => {
    expect(codeOf(loadGame(forge(saveGame(drop()), { placed: 0 }), { rules }))).toBe('invalid');
  });

  test('is refused by the same rules without their delays', () => {
    const plain = deriveRules(modernRules(), { id: 'slow' });
    expect(codeOf(loadGame(saveGame(start()), { rules: plain }))).toBe('mismatch');
  });
});

test.each([
  ['entryDelay', -1],
  ['entryDelay', '100'],
  ['clearDelay', 10_001],
  ['clearDelay', undefined],
])('%s may not give %j', (name, ms) => {
  const game = start({ rules: delayed({ [name]: () => ms }) });
  expect(() => act(game, 'hardDrop')).toThrow(
    `the result of ${name} must be a number from 0 to 10000`,
  );
  expect(game.getState()).toMatchObject({ outcome: 'ended', lines: 0 });
});
