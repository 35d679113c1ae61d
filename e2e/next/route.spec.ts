// The routes, over HTTP. The rules of the contest have their own tests, beside the recipe.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from '@playwright/test';
import { inApp } from './build-example.ts';
import { serve, setClock, test } from './fixtures.ts';

const installed = (name) => createRequire(inApp('package.json'))(name);
const send = (request, data, server = '') => request.post(`${server}/api/scores`, { data });
const listOf = async (request, day) => (await request.get(`/api/scores?day=${day}`)).json();
const answerOf = async (response) => `${response.status()} ${await response.text()}`;

/** Asks for a seed, and at once makes up a game that takes this long. */
async function entryOf(request, duration = 0, server = '') {
  const seed = await (await request.post(`${server}/api/seeds`)).json();
  const { createGame, modernRules } = installed('@minofall/engine');
  const game = createGame({ rules: modernRules(), seed, limit: { time: 120_000 }, record: true });
  game.dispatch('hardDrop');
  game.advance(duration);
  game.end();
  const replay = installed('@minofall/engine/replay').encodeReplay(game);
  return { id: crypto.randomUUID(), name: 'Ada', seed, replay };
}

test('a replay gets one row, however often it is sent', async ({ request, day }) => {
  const entry = await entryOf(request);
  expect(await answerOf(await send(request, { ...entry, name: '' }))).toBe('204 ');
  expect(await answerOf(await send(request, entry))).toBe('204 ');
  for (let copy = 0; copy < 10; copy++) {
    const response = await send(request, { ...entry, id: `${copy}`, name: `Copy ${copy}` });
    expect(await answerOf(response)).toBe('422 This game is already in.');
  }
  expect(await listOf(request, day)).toMatchObject([{ id: entry.id, name: 'Ada' }]);
});

test('a seed belongs to the session that asked for it', async ({ request, context, day }) => {
  const entry = await entryOf(request);
  const other = context.request;
  expect(await answerOf(await send(other, entry))).toMatch('422 Another player');
  await entryOf(other);
  expect(await answerOf(await send(other, entry))).toMatch('422 Another player');
  expect(await listOf(request, day)).toEqual([]);

  await expect(await send(request, entry)).toBeOK();
  await other.put('/api/name', { data: '"Bo"' });
  expect(await listOf(other, day)).toMatchObject([{ id: null, name: 'Ada' }]);
  expect(await context.cookies()).toMatchObject([{ httpOnly: true, sameSite: 'Lax' }]);
});

test('a game cannot come in before it could have been played', async ({ request, day }) => {
  const entry = await entryOf(request, 60_000);
  expect(await answerOf(await send(request, entry))).toMatch('422 This game came in sooner');
  expect(await listOf(request, day)).toEqual([]);
  await setClock(request, `${day}T12:01:30Z`);
  await expect(await send(request, entry)).toBeOK();
});

test('of ten requests at once, one spends the seed', async ({ request, day }) => {
  const entry = await entryOf(request);
  const copies = [...'0123456789'].map((id) => ({ ...entry, id, name: `Copy ${id}` }));
  const responses = await Promise.all(copies.map((copy) => send(request, copy)));
  const statuses = responses.map((response) => response.status());
  expect(statuses.toSorted()).toEqual([204, ...Array(9).fill(422)]);
  const { id, name } = copies[statuses.indexOf(204)];
  expect(await listOf(request, day)).toMatchObject([{ id, name }]);
});

test('a name is cleaned, whichever way it comes', async ({ request, day }) => {
  const dirty = (start) => `${start}\n\u202e`.padEnd(200, 'x');
  await send(request, { ...(await entryOf(request)), name: dirty('Ada') });
  expect(await listOf(request, day)).toMatchObject([{ name: 'Ada xxxxxxxxxxxx' }]);
  const response = await request.put('/api/name', { data: JSON.stringify(dirty('Bo')) });
  expect(await response.json()).toBe('Bo xxxxxxxxxxxxx');
  expect(await listOf(request, day)).toMatchObject([{ name: 'Bo xxxxxxxxxxxxx' }]);
});

test('seeds and scores outlast a server that is killed', async ({ request }) => {
  const entries = [];
  await serve(async (server) => {
    await setClock(request, '2030-01-01T12:00Z', server);
    entries.push(await entryOf(request, 0, server), await entryOf(request, 0, server));
    await expect(await send(request, entries[0], server)).toBeOK();
  });
  expect(existsSync(inApp('contest.db'))).toBe(true);
  await serve(async (server) => {
    await setClock(request, '2030-01-01T12:00:50Z', server);
    expect(await (await request.get(`${server}/api/scores`)).json()).toMatchObject([
      { name: 'Ada' },
    ]);
    const copy = { ...entries[0], id: 'two' };
    expect(await answerOf(await send(request, copy, server))).toMatch('already in');
    await expect(await send(request, entries[1], server)).toBeOK();
  });
});

const MALFORMED = {
  'a body of null': [Buffer.from('null'), /^422 (An entry needs|A name must)/],
  'broken JSON': [Buffer.from('{"id":'), /^422 .*not JSON/],
  'no body': [undefined, /^422 .*not JSON/],
  'an oversized body': [{ pad: 'a'.repeat(40_000) }, /^422 .*too large/],
} as const;

for (const [name, [data, answer]] of Object.entries(MALFORMED)) {
  test(`it refuses ${name}`, async ({ request }) => {
    expect(await answerOf(await send(request, data))).toMatch(answer);
    expect(await answerOf(await request.put('/api/name', { data }))).toMatch(answer);
  });
}
