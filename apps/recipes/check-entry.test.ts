import { createGame } from '@minofall/engine';
import { createBot, createPilot } from '@minofall/engine/bot';
import { encodeReplay } from '@minofall/engine/replay';
import { expect, test } from 'vitest';
import { challengeOf, withEntry } from './challenge';
import { checkEntry } from './check-entry';

const SEED = '2026-03-14';
const NOON = Date.parse('2026-03-14T12:00Z');

function replayOf(play, changes) {
  const game = createGame({ ...challengeOf(SEED), record: true, ...changes });
  play(game);
  game.end();
  return encodeReplay(game);
}

const dropOne = (game) => game.dispatch('hardDrop');

function burst(game) {
  const bot = createBot({ strength: 'fast' });
  game.advance(15_000);
  for (let piece = 0; piece < 40; piece++) bot.plan(game).actions.forEach(game.dispatch);
}

test('an honest game counts until ten minutes after its day', () => {
  const check = (time) => checkEntry('Ada', replayOf(dropOne), SEED, Date.parse(time));
  expect(check('2026-03-15T00:09Z')).toMatchObject({ name: 'Ada', score: 38 });
  expect(check('2026-03-15T00:11Z')).toMatch('closed');
  expect(check('2026-03-13T23:59Z')).toMatch('closed');
});

test.each([
  ['another game', replayOf(dropOne, { pace: 0.25 })],
  ['the bot', replayOf((game) => createPilot(game).advance(5000))],
  ['that fast', replayOf(burst)],
  ['at most', 'a'.repeat(30_001)],
  ['at most', { length: 1 }],
])('a refusal mentions %s (%#)', (words, replay) => {
  expect(checkEntry('Ada', replay, SEED, NOON)).toMatch(words);
});

test('the list keeps the best game of each player', () => {
  const games = [
    ['Ada', 154],
    ['Bo', 154],
    ['Ada', 38],
    ['Bo', 200],
  ];
  const entries = games.map(([name, score]) => ({ name, score })).reduce(withEntry, []);
  expect(entries).toEqual([
    { name: 'Bo', score: 200 },
    { name: 'Ada', score: 154 },
  ]);
});
