// Ways in which a change to the engine could break version 0.1.0 by accident. The expected values
// come from that release. If a test here fails, mend the code. The React package has a file like
// this one.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createBot, createPilot } from './bot/index';
import { unseal } from './formats/envelope';
import { writeReplay, writeSave } from './formats/texts';
import { simulationOf } from './game/game';
import { addToLog } from './game/input-log';
import {
  classicRules,
  consoleRules,
  createGame,
  deriveRules,
  modernRules,
  quatrisRules,
} from './index';
import { encodeReplay, loadGame, saveGame, verifyReplay } from './replay/index';
import { accepted, codeOf, forge, inFormat2, sampleGame } from './replay/testing/texts';
import { ACTIONS } from './rules/rule-set';

const BUILDERS = {
  classic: classicRules,
  console: consoleRules,
  quatris: quatrisRules,
  modern: modernRules,
};

const RELEASED_ACTIONS =
  'left right softDrop hardDrop rotateCw rotateCcw hold togglePreview speedUp'.split(' ');

const written = readFileSync(new URL('../fixtures/format-1/written.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map(JSON.parse);

function tryEach(rules, actions) {
  const game = createGame({ rules, seed: 1, record: true });
  for (const action of actions) {
    game.dispatch(action);
    game.advance(120);
    game.press(action);
    game.advance(300);
    game.release(action);
  }
  game.press('left');
  return game;
}

describe('format 1 has no free input code', () => {
  test('a game that uses every action there is verifies', () => {
    const rules = deriveRules(quatrisRules(), { id: 'all', actions: ACTIONS });
    const game = tryEach(rules, ACTIONS);
    const { score } = game.getState();
    expect(verifyReplay(encodeReplay(game), { rules })).toMatchObject({ ok: true, score });
  });

  test.each([
    { type: 'action', action: 'teleport' },
    { type: 'keyDown', action: 'hardDrop' },
    { type: 'earthquake', rows: 2, strength: 0.5 },
  ])('a log with %j is written in format 2, with that input as it is', (input) => {
    const game = sampleGame();
    expect(encodeReplay(game)).toMatch(/^MFR1-/);
    addToLog(simulationOf(game).log, game.getTime(), input);
    for (const text of [unseal('replay', encodeReplay(game)), unseal('save', saveGame(game))]) {
      expect(text.version).toBe(2);
      expect(text.data.codes).toContainEqual(input);
    }
  });
});

describe("a save's print of the rules covers their actions", () => {
  test.each(written)('so $name keeps its actions, and opens its old saves', ({ name, save }) => {
    const { game } = accepted(loadGame(save));
    expect(game.settings.rules.actions).toEqual(BUILDERS[name]().actions);
    const more = { ...BUILDERS[name](), actions: ACTIONS };
    expect(codeOf(loadGame(save, { rules: more }))).toBe('mismatch');
  });
});

describe('servers compare options whole, so a new one is left out where it has its default', () => {
  test.each([
    [
      'classic',
      {
        ...{ pieces: 'easy', speed: 1, risingSpeed: false, width: 10, height: 20, preview: 1 },
        ...{ ghost: false, randomizer: 'uniform', hold: false, lockDelay: 0 },
      },
    ],
    ['console', { level: 1 }],
    ['quatris', { level: 9 }],
    ['modern', { level: 1 }],
  ])('%s', (name, options) => {
    const game = createGame({ rules: BUILDERS[name](), seed: 1, record: true });
    const { rules, ...settings } = game.settings;
    const usual = { seed: 1, board: [], queue: [], pace: 1, gravity: true };
    const repeat = { delay: 167, rate: 33 };
    expect(rules.options).toStrictEqual(options);
    expect(settings).toStrictEqual({ ...usual, repeat, record: true });
    const verified = verifyReplay(encodeReplay(game));
    expect(verified).toMatchObject(usual);
    expect([verified.options, verified.repeat]).toStrictEqual([options, repeat]);
  });
});

describe('readers of format 1 skip fields that they do not know', () => {
  test.each(written)('$name with nothing new is written as released', ({ name, replay, save }) => {
    const game = tryEach(BUILDERS[name](), RELEASED_ACTIONS);
    expect([encodeReplay(game), saveGame(game)]).toEqual([replay, save]);
  });

  test.each([{ goal: { lines: 40 } }, { limit: { pieces: 9 } }, { undo: true }])(
    'a game with %j is written in format 2',
    (options) => {
      const game = createGame({ ...options, record: true });
      expect(`${encodeReplay(game)} ${saveGame(game)}`).toMatch(/^MFR2-\S+ MFS2-/);
    },
  );

  test('a game that the bot played is nothing new', () => {
    const game = createGame({ record: true });
    createPilot(game).advance(5000);
    expect(`${encodeReplay(game)} ${saveGame(game)}`).toMatch(/^MFR1-\S+ MFS1-/);
  });

  test('a game with a new setting is written in format 2', () => {
    const sim = simulationOf(sampleGame());
    const withNews = { ...sim, settings: { ...sim.settings, wind: { force: 3 } } };
    for (const text of [
      unseal('replay', writeReplay(withNews)),
      unseal('save', writeSave(withNews)),
    ]) {
      expect(text).toMatchObject({ version: 2, data: { wind: { force: 3 } } });
    }
  });
});

describe('released servers accept any `ok: true` whose old fields look right', () => {
  const game = sampleGame();
  const { replay } = inFormat2(game);
  const { codes } = unseal('replay', replay).data;

  test.each([
    { undo: true },
    { codes: [...codes, { type: 'garbage', rows: 4, column: 0 }] },
    { codes: [...codes, { type: 'undo' }] },
  ])('so nothing new verifies unless it is asked for (%#)', (news) => {
    expect(verifyReplay(replay).ok).toBe(true);
    expect(verifyReplay(forge(replay, news)).ok).toBe(false);
  });

  test('and a new field in format 1 has no effect', () => {
    const text = encodeReplay(game);
    const news = { undo: true, goal: { lines: 1 }, outcome: 'won', codes: [] };
    expect(verifyReplay(forge(text, news))).toEqual(accepted(verifyReplay(text)));
  });
});

describe('hosts implement the interfaces as they were released', () => {
  const directions = new Set();
  const rules = {
    ...{ id: 'bare', options: {}, choices: {}, withOptions: () => rules },
    ...{ width: 8, height: 30, pieces: classicRules().pieces, randomizer: 'bag', preview: 1 },
    ...{ ghost: false, actions: RELEASED_ACTIONS, lock: 'blocked', lockOut: 'any' },
    ...{ levelName: 'level', startLevel: 1, dropPoints: { soft: 0, hard: 1 } },
    enter: () => ({ x: 2, y: 0 }),
    turn(piece, from, direction, isSolid) {
      directions.add(direction);
      return classicRules().turn(piece, from, direction, isSolid);
    },
    fallTime: () => 500,
    levelAfterLock: () => 1,
    score: ({ rows }) => rows,
  };

  test('a rule set with no optional member is played, saved and verified, and turns two ways', () => {
    const game = tryEach(rules, ACTIONS);
    createPilot(game).advance(5000);
    expect(accepted(loadGame(saveGame(game), { rules })).game.getState()).toEqual(game.getState());
    expect(codeOf(verifyReplay(encodeReplay(game), { rules }))).toBe('ok');
    expect([...directions].sort()).toEqual(['ccw', 'cw']);
  });

  test('a bot with nothing but `plan` flies', () => {
    const game = createGame({ seed: 1 });
    const { plan } = createBot();
    createPilot(game, { bot: { plan } }).advance(30_000);
    expect(game.getState().lines).toBeGreaterThan(0);
  });
});
