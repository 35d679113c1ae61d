import { verifyReplay } from '@minofall/engine/replay';
import { useTetrisScores } from '@minofall/react';
import { act, cleanup, fireEvent } from '@testing-library/react';
import fc from 'fast-check';
import { useEffect } from 'react';
import { describe, expect, it, vi } from 'vitest';
import { sweep } from '../../../../../scripts/sweep';
import { memoryStorage, mount, ONE_ROW, settle, tap } from '../../testing/mount';
import { createServer, finish, namesIn, row, score } from '../../testing/score-server';

const NOT_SENT = 'Your score has not been sent yet.';

const type = (game, value) => fireEvent.change(game.getByRole('textbox'), { target: { value } });
const sentNames = ({ rows }) => rows.slice(1).map(({ name }) => name);

describe('an entry', () => {
  it('is sent once, with its name and a replay, and is marked in the table', async () => {
    const server = createServer();
    const game = await finish(server);
    await server.answer();
    type(game, '  Ada  L. ');
    expect([namesIn(game), server.source.save.mock.calls]).toEqual([['Grace', 'Ada L.'], []]);
    tap('Enter');
    game.getByRole('progressbar', { name: 'Sending your score…' });
    await server.answer();
    game.click('Play again');
    const [[entry], ...others] = server.source.save.mock.calls;
    expect([entry.name, verifyReplay(entry.replay, { expect: ONE_ROW }).score, others]).toEqual([
      'Ada L.',
      1,
      [],
    ]);
    expect(server.source.load).toHaveBeenLastCalledWith(entry.table, expect.anything());
    expect(localStorage['minofall.scores']).toBeUndefined();
  });

  it("is found by its id among rows that have the server's own date", async () => {
    const rows = [];
    const save = async ({ id }) => void rows.push({ ...row('Ada', 1), id, time: null });
    const game = await finish({
      source: { ...createServer().source, load: async () => rows, save },
    });
    tap('Enter');
    await settle();
    expect([namesIn(game), game.getByRole('row', { current: true }).textContent]).toEqual([
      ['Ada'],
      expect.stringContaining('Ada'),
    ]);
    expect(game.root.textContent).not.toContain('Your best');
  });

  it('is sent at once where no name is asked', async () => {
    const server = createServer();
    const game = await finish({ source: { ...server.source, askName: false } });
    await server.answer();
    expect([sentNames(server), game.queryByRole('textbox')]).toEqual([[''], null]);
  });

  it('is not made for a game with help, or without high scores', async () => {
    const server = createServer();
    const game = await finish(server, { highScores: false });
    expect(server.source.load).not.toHaveBeenCalled();
    game.update({ highScores: true, onStart: (played) => played.markAssisted('hint') });
    score(game);
    game.unmount();
    await server.answer();
    expect(sentNames(server)).toEqual([]);
  });

  it.each([
    ['a new game', (game) => act(game.handle.restart)],
    ['the start screen', (game) => act(game.handle.quit)],
    ['an unmount', (game) => game.unmount()],
    ['another source', (game) => game.update({ scoreSource: createServer().source })],
    ['storage', (game) => game.update({ scoreSource: undefined })],
  ])('is sent with the name so far, on leaving for %s', async (_, leave) => {
    const server = createServer();
    const game = await finish(server);
    type(game, 'Ad');
    leave(game);
    await server.answer();
    expect(sentNames(server)).toEqual(['Ad']);
  });

  it.each([
    ['the button', (game) => game.click('Try again')],
    ['the network', () => fireEvent(window, new Event('online'))],
    ['the next visit', (_, scoreSource) => mount({ scoreSource })],
  ])('is kept when sending fails, until %s sends it again', async (_, sendAgain) => {
    const server = createServer();
    const onFailure = vi.fn();
    const game = await finish(server, { onFailure });
    await server.answer();
    type(game, 'Ada');
    tap('Enter');
    await server.answer(false);
    expect(game.getByRole('alert').textContent).toContain(NOT_SENT);
    expect(namesIn(game)).toEqual(['Grace', 'Ada']);
    await sendAgain(game, server.source);
    await server.answer();
    const [[first], [second]] = server.source.save.mock.calls;
    expect([sentNames(server), second, game.queryByRole('alert')]).toEqual([['Ada'], first, null]);
    expect(onFailure.mock.calls).toEqual([[expect.objectContaining({ code: 'scoreNotSent' })]]);
  });

  it.each([
    ['cleared', () => localStorage.clear()],
    ['replaced', (game) => game.update({ storage: memoryStorage() })],
  ])('is sent whole although storage is %s', async (_, lose) => {
    const server = createServer();
    const game = await finish(server);
    type(game, 'Ada');
    lose(game);
    tap('Enter');
    await server.answer(false);
    lose(game);
    fireEvent(window, new Event('online'));
    await server.answer();
    expect([
      sentNames(server),
      verifyReplay(server.rows[1].replay, { expect: ONE_ROW }).ok,
    ]).toEqual([['Ada'], true]);
  });

  it('is said to be at risk when it can be neither sent nor stored', async () => {
    const server = createServer();
    const onFailure = vi.fn();
    const game = await finish(server, {
      onFailure,
      storage: { getItem: () => null, setItem() {} },
    });
    await server.answer();
    tap('Enter');
    await server.answer(false);
    game.getByText('Scores cannot be stored here.');
    expect(onFailure.mock.calls.map(([{ code }]) => code)).toEqual([
      'scoreNotSent',
      'scoreNotSaved',
    ]);
  });

  it.each([true, false])(
    "can be named by the host's effect; with a source: %s",
    async (hasSource) => {
      function SignedIn() {
        const { entry, setName, submit } = useTetrisScores();
        useEffect(() => {
          setName('Ada');
          if (entry) submit();
        }, [entry, setName, submit]);
        return <p>{`${entry?.name} ${entry?.status}`}</p>;
      }
      const server = createServer();
      const screens = { result: <SignedIn /> };
      const game = await finish(hasSource ? server : {}, { screens });
      await server.answer();
      game.getByText('Ada saved');
    },
  );

  it.each([
    ['The contest is over.', 'The contest is over.'],
    ['', 'Your score was not accepted.'],
    [true, 'Your score was not accepted.'],
  ])('is dropped when the server refuses it, and the player is told: %j', async (refused, told) => {
    const save = vi.fn(async () => ({ refused }));
    const game = await finish({ source: { ...createServer().source, load: async () => [], save } });
    tap('Enter');
    await settle();
    fireEvent(window, new Event('online'));
    expect([game.getByRole('alert').textContent, namesIn(game)]).toEqual([told, []]);
    expect(save).toHaveBeenCalledOnce();
  });
});

describe('what an earlier page left in storage', () => {
  async function visit(changes) {
    const server = createServer();
    const date = new Date().toISOString();
    const entry = {
      ...row('Ada', 9),
      date,
      id: server.source.id,
      table: 't',
      replay: 'r',
      ...changes,
    };
    const key = `minofall.scores.unsent.${server.source.id}`;
    localStorage[key] = JSON.stringify({ version: 1, entries: [entry] });
    await mount({ scoreSource: createServer().source });
    await mount({ scoreSource: server.source });
    await mount({ scoreSource: server.source });
    await server.answer();
    return [sentNames(server), JSON.parse(localStorage[key]).entries.length];
  }

  it('is sent once, and only to its own source', async () => {
    expect(await visit({ isDraft: false })).toEqual([['Ada'], 0]);
  });

  it('waits while its name may still be typed in another tab', async () => {
    expect(await visit({ isDraft: true })).toEqual([[], 1]);
    expect(await visit({ isDraft: true, date: '2026-03-14T11:00:00Z' })).toEqual([['Ada'], 0]);
  });

  it('is whole and ready to send once the page has closed', async () => {
    const server = createServer();
    type(await finish(server), 'Ada');
    fireEvent(window, new Event('pagehide'));
    const { entries } = JSON.parse(localStorage[`minofall.scores.unsent.${server.source.id}`]);
    expect(entries).toMatchObject([
      { name: 'Ada', isDraft: false, replay: expect.stringMatching(/^MF/) },
    ]);
  });
});

it('delivers every ranked game exactly once, whatever fails on the way', async () => {
  const STORAGES = {
    working: memoryStorage,
    blocked: () => ({ getItem: () => JSON.parse('blocked'), setItem: () => JSON.parse('blocked') }),
    forgetful: () => ({ getItem: () => null, setItem() {} }),
  };
  const steps = fc.array(
    fc.constantFrom('score', 'score', 'enter', 'up', 'down', 'remount', 'online'),
    { maxLength: 14 },
  );
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.keys(STORAGES)),
    steps,
    async (storage, list) => {
      const server = createServer([]);
      const props = { ...ONE_ROW, scoreSource: server.source, storage: STORAGES[storage]() };
      let game = await mount(props);
      const STEPS = {
        score: () => score(game),
        enter: () => tap('Enter'),
        up: () => server.answer(true),
        down: () => server.answer(false),
        online: () => fireEvent(window, new Event('online')),
        async remount() {
          game.unmount();
          game = await mount(props);
        },
      };
      for (const step of [...list, 'up', 'remount', 'up']) await STEPS[step]();
      cleanup();
      const ids = server.rows
        .filter(({ replay }) => verifyReplay(replay, { expect: ONE_ROW }).ok)
        .map(({ id }) => id);
      const games = list.filter((step) => step === 'score').length;
      expect([ids.length, new Set(ids).size]).toEqual([games, games]);
    },
  );
  await fc.assert(property, { seed: 13, numRuns: sweep(10, 40) });
}, 120_000);
