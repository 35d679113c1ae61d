import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { createBot, createPilot } from '../bot/index';
import { classicRules, createGame, modernRules } from '../index';
import { encodeReplay, loadGame, openReplay, saveGame } from '../replay/index';
import { accepted, forge } from '../replay/testing/texts';
import { act, eventsOf } from './testing/probes';
import {
  contestOptions,
  moves,
  movesWithUndo,
  play,
  RULE_SETS,
  takeBreak,
} from './testing/random-games';

const RUNS = { seed: 13, numRuns: sweep(20, 60) };

const isInDelay = (game) => /Delay$/.test(game.getState().phase);
const viewOf = (game) => [game.getState(), game.getStats()];

/** Plays the moves in steps of 1 ms, and calls `onStep` if a piece has locked or a delay has ended. */
function playSlowly(game, list, onStep) {
  const step = (run) => {
    const { pieces } = game.getStats();
    const wasInDelay = isInDelay(game);
    run();
    const hasLocked = game.getStats().pieces > pieces;
    if (hasLocked || (wasInDelay && !isInDelay(game))) onStep(wasInDelay);
  };
  const watched = { ...game };
  for (const name of ['dispatch', 'press'])
    watched[name] = (action) => step(() => game[name](action));
  watched.advance = (ms) => {
    for (let played = 0; played < ms; played++) step(() => game.advance(1));
  };
  play(watched, list);
}

const inWholeMs = (list) =>
  list.map((move) => (move[0] === 'advance' ? ['advance', Math.ceil(move[1])] : move));

describe.each(Object.entries(RULE_SETS))('%s rules', (_, ruleSets) => {
  const options = contestOptions(ruleSets).map((given) => ({ ...given, undo: true }));

  test('undo gives back the game as it was after each lock, and redo comes forward again', () => {
    const property = fc.property(options, moves.map(inWholeMs), moves, (given, list, later) => {
      const twin = createGame({ ...given, undo: false });
      const earlier = [twin.clone()];
      playSlowly(twin, list, (wasInDelay) => {
        if (wasInDelay) earlier.pop();
        earlier.push(twin.clone());
      });
      const game = play(createGame(given), list);
      expect(viewOf(game)).toEqual(viewOf(twin));

      const past = earlier.slice(0, -1);
      for (const expected of [...past].reverse()) {
        game.undo();
        expect(viewOf(game)).toEqual(viewOf(expected));
        expect(game.getState().phase).toBe('falling');
        const [copy, other] = [game.clone(), expected.clone()];
        takeBreak(other);
        expect(viewOf(play(copy, later))).toEqual(viewOf(play(other, later)));
      }
      expect(game.canUndo()).toBe(false);
      for (const expected of past.length ? [...past.slice(1), twin] : []) {
        game.redo();
        expect(viewOf(game)).toEqual(viewOf(expected));
      }
      expect(game.canRedo()).toBe(false);
    });
    fc.assert(property, RUNS);
  });

  test('a clone never affects its source, and plays on as the source would', () => {
    const lists = fc.tuple(movesWithUndo, movesWithUndo, movesWithUndo);
    const property = fc.property(contestOptions(ruleSets), lists, (given, [a, b, c]) => {
      const game = play(createGame(given), a);
      const events = eventsOf(game);
      const [before, state] = [saveGame(game), game.getState()];
      const clone = play(game.clone(), b);
      clone.markAssisted('hint');
      expect([saveGame(game), events]).toEqual([before, []]);
      expect(game.getState()).toBe(state);

      const cloneSave = saveGame(clone);
      play(game, c);
      expect(saveGame(clone)).toBe(cloneSave);
      expect(saveGame(game)).toBe(saveGame(play(createGame(given), [...a, ...c])));
      const straight = play(createGame(given), [...a, ...b]);
      straight.markAssisted('hint');
      expect(cloneSave).toBe(saveGame(straight));
    });
    fc.assert(property, RUNS);
  });
});

test('without the option, and before any lock, undo and redo change nothing', () => {
  for (const game of [act(createGame(), 'hardDrop'), act(createGame({ undo: true }), 'left')]) {
    const state = game.getState();
    game.undo();
    game.redo();
    expect(game.getState()).toBe(state);
    expect([game.canUndo(), game.canRedo(), game.getAssists()]).toEqual([false, false, []]);
  }
});

test('undo reaches back 1,000 pieces, also after a save', () => {
  const game = createGame({ seed: 1, undo: true });
  const bot = createBot({ strength: 'fast' });
  const states = [];
  while (game.getStats().pieces < 1100) {
    states.push(game.getState());
    for (const action of bot.plan(game).actions) game.dispatch(action);
  }
  for (const each of [accepted(loadGame(saveGame(game))).game, game]) {
    for (let count = 0; count < 1000; count++) each.undo();
    expect(each.getState()).toEqual(states[100]);
  }
});

test('a finished game plays again after an undo, and a redo ends it again', () => {
  const game = createGame({ board: ['###....###'], queue: ['I'], goal: { lines: 1 }, undo: true });
  act(game, 'hardDrop');
  const events = eventsOf(game);
  game.undo();
  expect(game.getState()).toMatchObject({ status: 'playing', outcome: null, score: 0 });
  game.redo();
  expect(game.getState()).toMatchObject({ status: 'over', outcome: 'won', score: 1 });
  expect(events.map(({ type }) => type)).toEqual(['undo', 'redo', 'gameOver']);
  expect(game.getAssists()).toEqual(['undo']);
});

test('a paused game stays paused, and no key is held afterwards', () => {
  const game = createGame({ rules: modernRules(), queue: ['O', 'O'], undo: true });
  game.press('left');
  act(game, 'hardDrop hardDrop');
  game.pause();
  game.undo();
  expect(game.getState().status).toBe('paused');
  game.resume();
  game.advance(900);
  expect(game.getState().piece.x).toBe(3);
});

test('moves keep a redo, and a lock drops it', () => {
  const game = act(createGame({ undo: true }), 'hardDrop');
  game.undo();
  act(game, 'left').advance(1500);
  expect(game.canRedo()).toBe(true);
  expect(act(game, 'hardDrop').canRedo()).toBe(false);
});

test('pieces that lock as they enter are taken back with the lock before them', () => {
  const rules = classicRules({ height: 4 });
  const game = act(createGame({ rules, queue: ['O', 'O', 'O'], undo: true }), 'hardDrop');
  expect([game.getState().outcome, game.getStats().pieces]).toEqual(['blockOut', 2]);
  game.undo();
  expect([game.getState().piece.id, game.getStats().pieces]).toEqual([1, 0]);
});

test('a pilot goes on after an undo', () => {
  const options = { seed: 3, undo: true };
  const game = createGame({ ...options, record: true });
  const pilot = createPilot(game);
  for (let round = 0; round < 10; round++) {
    pilot.advance(9000);
    game.undo();
  }
  const { lines, assists } = accepted(openReplay(encodeReplay(game)));
  expect(lines).toBeGreaterThan(3);
  expect(assists).toEqual(['bot', 'undo']);
});

test('a save whose log leads somewhere else opens, with no past to go back to', () => {
  const game = act(createGame({ seed: 1, undo: true }), 'left hardDrop');
  const loaded = accepted(loadGame(forge(saveGame(game), {}, ''))).game;
  expect([loaded.getState(), loaded.canUndo()]).toEqual([game.getState(), false]);
  act(loaded, 'hardDrop').undo();
  expect(loaded.getState()).toEqual(game.getState());
});
