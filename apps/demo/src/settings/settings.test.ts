import { Tetris, TetrisVersus } from '@minofall/react';
import fc from 'fast-check';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { GAME_IDS } from '../games';
import { hrefOf, parseRoute } from '../links/route';
import { propsOf } from './game-props';
import {
  changedSettings,
  defaultSettings,
  readSettings,
  ruleOptionsOf,
  seedOf,
  tableParams,
} from './settings';
import { anySettings } from './testing/any-settings';

const read = (query) => readSettings(new URLSearchParams(query));

test('an empty link gives the defaults, and the defaults give an empty link', () => {
  expect(read('')).toEqual({ settings: defaultSettings('classic'), notes: [] });
  expect(changedSettings(defaultSettings('classic'))).toEqual({});
});

test('names and values work in any letter case, and a seed keeps its own', () => {
  const query = 'PIECES=Hard&risingspeed=TRUE&Theme=+Terminal+&language=PL&ghost&seed=AbC&speed=07';
  expect(read(query)).toMatchObject({
    settings: {
      pieces: 'hard',
      risingSpeed: true,
      theme: 'terminal',
      language: 'pl',
      ghost: true,
      seed: 'AbC',
      speed: 7,
    },
    notes: [],
  });
});

test.each(['pt-BR', 'pt-br', 'PT-BR'])('the language %s is Brazilian Portuguese', (tag) => {
  expect(propsOf(read(`language=${tag}`).settings).language.locale).toBe('pt-BR');
});

test.each([
  [
    'rules=chess',
    'rules must be classic, console, quatris, modern, retro, spiteful or zen, not “chess”. Using classic.',
  ],
  ['speed=11', 'speed must be a whole number from 1 to 10, not “11”. Using 1.'],
  ['speed=2.5', 'speed must be a whole number from 1 to 10, not “2.5”. Using 1.'],
  ['speed=0x2', 'speed must be a whole number from 1 to 10, not “0x2”. Using 1.'],
  ['speed=', 'speed must be a whole number from 1 to 10, not “”. Using 1.'],
  ['pace=NaN', 'pace must be a number from 0.25 to 4, not “NaN”. Using 1.'],
  ['pace=0.1', 'pace must be a number from 0.25 to 4, not “0.1”. Using 1.'],
  ['hold=maybe', 'hold must be true or false, not “maybe”. Using false.'],
  ['level=3', '“level” has no effect here.'],
  ['Sped=3', '“Sped” has no effect here.'],
  [
    `seed=${'🎲'.repeat(101)}`,
    `seed must be at most 100 characters long, not “${'🎲'.repeat(40)}…”. Using none.`,
  ],
])('%s falls back with a note', (query, note) => {
  expect(read(query)).toEqual({ settings: defaultSettings('classic'), notes: [note] });
});

test('a level is judged by the rules of its game, and good values outlive a bad one', () => {
  expect(read('rules=quatris&level=0')).toMatchObject({ settings: { level: 0 }, notes: [] });
  expect(read('level=15&rules=quatris&pace=2&pieces=hard')).toMatchObject({
    settings: { level: 9, pace: 2, pieces: 'easy' },
    notes: [
      'level must be a whole number from 0 to 9, not “15”. Using 9.',
      '“pieces” has no effect here.',
    ],
  });
});

test.each([
  ['7', 7],
  ['0', 0],
  ['007', '007'],
  ['Infinity', 'Infinity'],
  ['', undefined],
])('the seed %j is %j', (text, seed) => {
  expect(seedOf(text)).toBe(seed);
});

test('with an opponent, the settings of a game alone have no effect', () => {
  const { settings, notes } = read('undo&opponent=human&goal=40-rows');
  expect(notes).toEqual(['“undo” has no effect here.']);
  expect(propsOf(settings)).toEqual({ opponent: 'human', goal: { lines: 40 } });
});

test('Spiteful keeps its own step mode, and has a table of scores all the same', () => {
  const { settings, notes } = read('rules=spiteful&gravity=true&opponent=bot&goal=2-minutes');
  expect(notes).toEqual([
    'goal must be endless, not “2-minutes”. Using endless.',
    '“gravity” has no effect here.',
    '“opponent” has no effect here.',
  ]);
  expect(Object.keys(propsOf({ ...settings, mode: 'manual' }))).toEqual(['rules']);
  expect(tableParams(settings)).toEqual({ rules: 'spiteful' });
  const inStepMode = read('rules=retro&gravity=false').settings;
  expect(tableParams(inStepMode)).toEqual({ rules: 'retro', gravity: false });
});

test('a match of Zen has a time limit, though its link names none', () => {
  const { settings, notes } = read('rules=zen&opponent=bot');
  expect(notes).toEqual([]);
  expect(propsOf(settings).limit).toEqual({ time: 120_000 });
});

test('a change of game drops what the new one lacks, with no note', () => {
  fc.assert(
    fc.property(anySettings, fc.constantFrom(...GAME_IDS), (settings, rules) => {
      const next = { ...settings, ...ruleOptionsOf(defaultSettings(rules)), rules };
      const { query } = parseRoute(hrefOf('playground', changedSettings(next)));
      expect(readSettings(query).notes).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a table of scores is named by difficulty alone', () => {
  const { settings } = read('pieces=hard&speed=5&pace=2&theme=dark&seed=1');
  expect(hrefOf('scores', tableParams(settings))).toBe('#/scores?rules=classic&pieces=hard&pace=2');
});

test('any settings come back from their link', () => {
  fc.assert(
    fc.property(anySettings, (settings) => {
      const { query } = parseRoute(hrefOf('playground', changedSettings(settings)));
      expect(readSettings(query)).toEqual({ settings, notes: [] });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('any link gives props that the game accepts', () => {
  const name = fc.constantFrom(...Object.keys(defaultSettings('classic')), '__proto__');
  const value = fc.oneof(
    fc.string(),
    fc.integer({ min: -1, max: 21 }).map(String),
    fc.constantFrom(
      'console',
      'quatris',
      'modern',
      'retro',
      'spiteful',
      'zen',
      'hard',
      'true',
      'bot',
      'dig',
    ),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(name, value)), (pairs) => {
      const props = propsOf(read(pairs).settings);
      const game = createElement(props.opponent ? TetrisVersus : Tetris, props);
      expect(renderToString(game)).toContain('minofall-well');
    }),
    { seed: 1, numRuns: sweep(60, 300) },
  );
});
