import { createRequire } from 'node:module';
import { expect } from '@playwright/test';
import { inApp } from './build-example.ts';
import { setClock, test } from './fixtures.ts';

const installed = (name) => createRequire(inApp('package.json'))(name);
const send = (request, data) => request.post('/api/scores', { data });
const listOf = async (request, day) => (await request.get(`/api/scores?day=${day}`)).json();
const shifted = (day, minutes) => new Date(Date.parse(day) + minutes * 60_000).toISOString();

function dropOne(game) {
  game.dispatch('hardDrop');
  game.end();
}

function withPilot(game) {
  installed('@minofall/engine/bot').createPilot(game).advance(3000);
  game.end();
}

function burst(game) {
  const bot = installed('@minofall/engine/bot').createBot({ strength: 'fast' });
  for (let piece = 0; piece < 40; piece++) bot.plan(game).actions.forEach(game.dispatch);
  game.end();
}

function entryOf(day, play = dropOne, changes = {}) {
  const { createGame, modernRules } = installed('@minofall/engine');
  const challenge = { rules: modernRules(), seed: day, limit: { time: 120_000 } };
  const game = createGame({ ...challenge, record: true, ...changes });
  play(game);
  const replay = installed('@minofall/engine/replay').encodeReplay(game);
  return { id: 'one', name: 'Ada', score: game.getState().score, replay };
}

/** A replay that claims another score, under a checksum that agrees with it. */
function withScore(entry, score) {
  const [, tag, dataLength, inputsLength, rest] = entry.replay.match(/^(\w+)-(\d+)-(\d+)-(.*)$/);
  const fields = JSON.parse(Buffer.from(rest.slice(0, dataLength), 'base64url').toString());
  const data = Buffer.from(JSON.stringify({ ...fields, score })).toString('base64url');
  const inputs = rest.slice(dataLength, -7);
  const head = `${tag}-${data.length}-${inputsLength}-${data}`;
  let hash = 0x811c9dc5;
  for (const byte of Buffer.from(inputs + head)) hash = Math.imul(hash ^ byte, 0x01000193);
  return { ...entry, replay: head + inputs + (hash >>> 0).toString(36).padStart(7, '0') };
}

test('the figures come from the replay, and a repeated id is ignored', async ({ request, day }) => {
  const entry = entryOf(day);
  const boast = { ...entry, score: 999_999, lines: 99, level: 9, date: '1999-01-01' };
  await expect(await send(request, boast)).toBeOK();
  await expect(await send(request, { ...entry, name: 'Bo' })).toBeOK();
  expect(await listOf(request, day)).toEqual([
    {
      id: 'one',
      name: 'Ada',
      score: entry.score,
      lines: 0,
      level: 1,
      date: expect.stringContaining(day),
    },
  ]);
});

test('a game that crosses midnight counts for its own day, for ten minutes', async ({
  request,
  day,
}) => {
  await setClock(request, shifted(day, 24 * 60 + 9));
  await expect(await send(request, entryOf(day))).toBeOK();
  await setClock(request, shifted(day, 24 * 60 + 11));
  expect((await send(request, { ...entryOf(day), id: 'two' })).status()).toBe(422);
  expect(await listOf(request, day)).toMatchObject([{ id: 'one' }]);
  expect(await listOf(request, shifted(day, 24 * 60).slice(0, 10))).toEqual([]);
});

test('a replay with a forged score is refused', async ({ request, day }) => {
  const entry = entryOf(day);
  const forged = await send(request, withScore(entry, 5000));
  expect(await forged.json()).toEqual({ refused: 'That replay does not check out.' });
  // The forgery is sound but for its score.
  await expect(await send(request, withScore(entry, entry.score))).toBeOK();
});

const REFUSED = {
  'yesterday’s game': [422, 'not today', (day) => entryOf(shifted(day, -1).slice(0, 10))],
  'tomorrow’s game': [422, 'not today', (day) => entryOf(shifted(day, 1440).slice(0, 10))],
  'a slowed game': [422, 'not today', (day) => entryOf(day, dropOne, { pace: 0.25 })],
  'a game with undo': [422, 'not today', (day) => entryOf(day, dropOne, { undo: true })],
  'a game in progress': [422, 'not over', (day) => entryOf(day, (game) => game.advance(500))],
  'the bot’s game': [422, 'help', (day) => entryOf(day, withPilot)],
  'impossible speed': [422, 'that fast', (day) => entryOf(day, burst)],
  'text that is no replay': [422, 'check out', (day) => ({ ...entryOf(day), replay: 'hello' })],
  'a name that is no text': [422, 'needs', (day) => ({ ...entryOf(day), name: { length: 1 } })],
  'an entry with no id': [422, 'needs', (day) => ({ ...entryOf(day), id: undefined })],
  'a body of null': [422, 'needs', () => Buffer.from('null')],
  'broken JSON': [400, 'not JSON', () => Buffer.from('{"id":')],
  'no body': [400, 'not JSON', () => undefined],
  'an oversized body': [413, 'too large', (day) => ({ ...entryOf(day), pad: 'a'.repeat(40_000) })],
} as const;

for (const [name, [status, words, bodyOf]] of Object.entries(REFUSED)) {
  test(`it refuses ${name}`, async ({ request, day }) => {
    const response = await send(request, bodyOf(day));
    expect(response.status()).toBe(status);
    expect((await response.json()).refused).toContain(words);
    expect(await listOf(request, day)).toEqual([]);
  });
}
