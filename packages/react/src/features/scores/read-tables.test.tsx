import { classicRules, modernRules } from '@minofall/engine';
import { resolveSettings } from '@minofall/engine/internal';
import { act } from '@testing-library/react';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readTetrisScores } from '../..';
import { memoryStorage, mount, ONE_ROW, tap } from '../../testing/mount';
import { tableName } from './score-book';

const ROW = { name: 'Ana', score: 5, lines: 1, level: 1, date: '2030-01-01T00:00:00.000Z' };

const storageWith = (tables) =>
  memoryStorage({ 'minofall.scores': JSON.stringify({ version: 1, tables }) });

it('lists the table that a game has filled, under its key alone', async () => {
  const where = { storage: memoryStorage(), scoresKey: 'mine' };
  const rules = modernRules({ halfTurn: true, level: 3 });
  const game = await mount({ ...ONE_ROW, ...where, rules, pace: 0.5, autoStart: true });
  tap('Space');
  act(game.handle.end);
  expect(readTetrisScores(where)).toEqual([
    {
      rules: { id: 'modern', options: { halfTurn: true } },
      pace: 0.5,
      gravity: true,
      board: ONE_ROW.board,
      queue: ONE_ROW.queue,
      rows: [expect.objectContaining({ score: game.handle.getState().score })],
    },
  ]);
  expect(readTetrisScores({ storage: where.storage })).toEqual([]);
});

it('gives back any options of a rule set, also one that is named as a setting', () => {
  const settings = resolveSettings({ rules: classicRules(), seed: 1, goal: { lines: 40 } });
  const anyOptions = fc.dictionary(
    fc.constantFrom('pace', 'board', 'goal', 'motto'),
    fc.oneof(fc.string(), fc.constantFrom('a b="c" d=', '\\'), fc.integer(), fc.boolean()),
  );
  fc.assert(
    fc.property(anyOptions, (options) => {
      const rules = { ...settings.rules, id: 'my game', options };
      const storage = storageWith({ [tableName({ ...settings, rules })]: [ROW] });
      const [table] = readTetrisScores({ storage });
      expect(table.rules).toEqual({ id: 'my game', options });
      expect(table).toMatchObject({ pace: 1, board: [], goal: { lines: 40 } });
    }),
    { seed: 1 },
  );
});

it('passes over what is empty, unreadable or blocked, and writes nothing', () => {
  const name = 'console board=[] gravity=true pace=1 queue=[]';
  const storage = storageWith({
    [name]: [ROW, null, { ...ROW, score: 9 }],
    [name.replace('console', 'quatris')]: [],
    'console pace={': [ROW],
    nonsense: [ROW],
  });
  const before = { ...storage.items };
  const scores = readTetrisScores({ storage }).map(({ rows }) => rows.map(({ score }) => score));
  expect(scores).toEqual([[9, 5]]);
  expect(storage.items).toEqual(before);
  const blocked = {
    getItem() {
      throw new Error('blocked');
    },
  };
  expect(readTetrisScores({ storage: blocked })).toEqual([]);
});
