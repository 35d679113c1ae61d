import { readFileSync } from 'node:fs';
import { verifyReplay } from '@minofall/engine/replay';
import { act, fireEvent } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { mount, ONE_ROW, pass, tap } from '../../testing/mount';
import { createServer, finish, namesIn, row, score } from '../../testing/score-server';

const never = () => new Promise(() => {});
const outboxOf = ({ id }) => JSON.parse(localStorage[`minofall.scores.unsent.${id}`]).entries;
const codesOf = (onFailure) => onFailure.mock.calls.map(([{ code }]) => code);

function sourceWith(save, load = async () => []) {
  return { id: createServer().source.id, askName: false, load: vi.fn(load), save: vi.fn(save) };
}

function response(body, { redirected = false, status = 200, type = 'text/plain' } = {}) {
  const answer = new Response(body, { status, headers: { 'content-type': type } });
  return Object.defineProperty(answer, 'redirected', { value: redirected });
}

it.each([
  ['a redirect to a sign-in page', () => response('Sign in', { redirected: true }), 1],
  ['a web page', () => response('\n<!doctype html>', { type: 'text/html; charset=utf-8' }), 1],
  ['a 401', () => response('', { status: 401 }), 1],
  ['a 204 after a redirect', () => response(null, { redirected: true, status: 204 }), 0],
  ['"OK", labelled as HTML', () => response('OK', { type: 'text/html' }), 0],
  ['JSON', () => response('{}', { type: 'application/json' }), 0],
])('after %s, the outbox holds what the server has not taken', async (_, answer, left) => {
  const source = sourceWith(async () => answer());
  await finish({ source });
  await vi.waitFor(() => act(async () => expect(outboxOf(source)).toHaveLength(left)));
  await pass(60_000);
  expect([outboxOf(source).length, source.save.mock.calls.length > 1]).toEqual([left, !!left]);
});

it('backs off from a server that fails, and empties the outbox once it works', async () => {
  const source = sourceWith(async () => ({ ok: false }));
  const game = await mount({ ...ONE_ROW, scoreSource: source });
  for (let played = 0; played < 30; played++) {
    score(game);
    await pass(59_000);
  }
  // One try for each game, seven while the wait doubles, and then one in five minutes.
  expect(source.save).toHaveBeenCalledTimes(30 + 7 + 5);
  source.save.mockClear().mockResolvedValue(undefined);
  await pass(300_000);
  expect([source.save.mock.calls.length, outboxOf(source)]).toEqual([30, []]);
});

it('gets the other entries past one that the server chokes on', async () => {
  const source = sourceWith(async () => ({ ok: false }));
  const game = await finish({ source });
  score(game);
  await pass(0);
  const [{ id: bad }] = outboxOf(source);
  source.save.mockImplementation(async ({ id }) => ({ ok: id !== bad }));
  await pass(60_000);
  expect(outboxOf(source).map(({ id }) => id)).toEqual([bad]);
});

it('gives up requests that hang, says so, and tries them again', async () => {
  const source = sourceWith(never, never);
  const onFailure = vi.fn();
  const game = await finish({ source }, { onFailure });
  await pass(14_000);
  expect(game.getByRole('alert').textContent).toMatch(/not been sent yet.*could not be loaded/);
  expect(codesOf(onFailure).sort()).toEqual(['scoreNotSent', 'scoresNotLoaded']);
  const requests = [...source.save.mock.calls, ...source.load.mock.calls];
  expect(requests.map(([, { signal }]) => signal.aborted)).toEqual([true, true]);

  source.save.mockResolvedValue(undefined);
  source.load.mockResolvedValue([row('Grace', 5)]);
  await pass(2000);
  expect([namesIn(game), game.queryByRole('alert'), outboxOf(source)]).toEqual([
    ['Grace'],
    null,
    [],
  ]);
});

it('makes no request once the game is unmounted', async () => {
  const source = sourceWith(
    async () => ({ ok: false }),
    async () => 'nonsense',
  );
  (await finish({ source })).unmount();
  await pass(3_600_000);
  expect([source.save.mock.calls.length, source.load.mock.calls.length]).toEqual([1, 1]);
});

it('has stored the replay by the time of onGameOver', async () => {
  const source = sourceWith(never);
  const stored = [];
  await finish({ source }, { onGameOver: () => stored.push(...outboxOf(source)) });
  expect(stored).toMatchObject([{ seed: '1' }]);
  expect(verifyReplay(stored[0].replay, { expect: ONE_ROW }).score).toBe(1);
});

it('tells the player and the host when an earlier entry is refused', async () => {
  const source = sourceWith(never);
  const entry = { ...row('Ada', 9), id: source.id, table: 't', replay: '', isDraft: false };
  const entries = [{ id: 'damaged' }, entry];
  localStorage[`minofall.scores.unsent.${source.id}`] = JSON.stringify({ version: 1, entries });
  source.save.mockResolvedValue({ refused: 'The contest is over.' });
  const onFailure = vi.fn();
  const game = await mount({ scoreSource: source, onFailure });
  expect(game.getByRole('alert').textContent).toBe(
    'An earlier score was not accepted. The contest is over.',
  );
  expect(onFailure.mock.calls).toMatchObject([
    [{ code: 'scoreRefused', cause: { message: 'The contest is over.' } }],
  ]);
  game.click('Start');
  expect(game.queryByRole('alert')).toBeNull();
});

// Every later release must pass this, with the file as it is.
it('sends an entry that version 0.2.0 left waiting', async () => {
  const source = sourceWith(async () => {});
  const text = readFileSync('packages/react/fixtures/format-1/unsent.json', 'utf8');
  localStorage[`minofall.scores.unsent.${source.id}`] = text;
  await mount({ scoreSource: source });
  const [{ isDraft, ...stored }] = JSON.parse(text).entries;
  expect(source.save.mock.calls.map(([entry]) => entry)).toEqual([{ ...stored, seed: '' }]);
  expect([verifyReplay(stored.replay, { expect: ONE_ROW }).score, outboxOf(source)]).toEqual([
    1,
    [],
  ]);
});

describe('the remembered name', () => {
  async function saveAs(name, source) {
    const game = await finish({ source });
    fireEvent.change(game.getByRole('textbox'), { target: { value: name } });
    tap('Enter');
    game.unmount();
  }
  const asking = () => ({ ...sourceWith(async () => {}), askName: true });
  const sentTo = ({ save }) => save.mock.calls.map(([{ name }]) => name);

  it('is offered only where it was confirmed', async () => {
    const sources = [asking(), asking(), undefined];
    const offers = async () => {
      const names = [];
      for (const source of sources) {
        const game = await finish({ source });
        names.push(game.getByRole('textbox').value);
        game.unmount();
      }
      return names;
    };
    await saveAs('Ada', sources[0]);
    expect(await offers()).toEqual(['Ada', '', '']);
    await saveAs('Bo', undefined);
    expect(await offers()).toEqual(['Ada', '', 'Bo']);
  });

  it.each([
    ['confirms it', () => tap('Enter'), 'Ada'],
    ['starts again', (game) => act(game.handle.restart), ''],
    ['leaves', (game) => game.unmount(), ''],
  ])('is sent only if it is confirmed: the player %s', async (_, leave, sent) => {
    const source = asking();
    await saveAs('Ada', source);
    leave(await finish({ source }));
    await pass(0);
    expect(sentTo(source)).toEqual(['Ada', sent]);
  });
});
