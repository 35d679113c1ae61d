import { act } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { memoryStorage, mount, ONE_ROW, settle } from '../../testing/mount';
import { createServer, finish, namesIn, row } from '../../testing/score-server';

describe('the table', () => {
  it('loads once when it is shown, whatever the host renders, and shows the wait', async () => {
    const server = createServer();
    const game = await mount({ scoreSource: server.source });
    expect(server.source.load).not.toHaveBeenCalled();
    game.click('High scores');
    game.getByRole('progressbar', { name: 'Loading…' });
    game.update({ scoreSource: { ...server.source }, storage: memoryStorage() });
    await server.answer();
    expect([namesIn(game), game.queryByRole('progressbar')]).toEqual([['Grace'], null]);
    expect(server.source.load).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/^classic /), {
      signal: expect.any(AbortSignal),
    });
  });

  it('shows a failure, reports it once, and tries again', async () => {
    const server = createServer();
    const onFailure = vi.fn();
    const game = await mount({ scoreSource: server.source, onFailure });
    game.click('High scores');
    for (const isUp of [false, false]) {
      await server.answer(isUp);
      expect(game.getByRole('alert').textContent).toContain('The scores could not be loaded.');
      game.click('Try again');
    }
    await server.answer();
    expect([namesIn(game), game.queryByRole('alert')]).toEqual([['Grace'], null]);
    expect(onFailure.mock.calls).toEqual([[expect.objectContaining({ code: 'scoresNotLoaded' })]]);
  });

  it.each([
    [{ error: 'Down' }, /load must be a list of rows.*Down/],
    [[{ name: 'Ada', score: '5' }], /each row.*"score":"5"/],
    [[null], /each row.*null/],
  ])('names what is wrong with %j', async (rows, message) => {
    const onFailure = vi.fn();
    const scoreSource = { ...createServer().source, load: async () => rows };
    (await mount({ scoreSource, onFailure })).click('High scores');
    await settle();
    expect(onFailure.mock.calls[0][0].cause.message).toMatch(message);
  });

  it('never shows the late answer for another kind of game', async () => {
    const answers = [];
    const scoreSource = {
      ...createServer().source,
      load: () => new Promise((resolve) => answers.push(resolve)),
    };
    const game = await mount({ scoreSource });
    game.click('High scores');
    game.update({ pieces: 'hard' });
    await act(async () => answers[1]([row('Hard', 1)]));
    await act(async () => answers[0]([row('Easy', 1)]));
    expect(namesIn(game)).toEqual(['Hard']);
  });

  it('takes an entry from another game on the page only if they share a source', async () => {
    const [own, other] = [createServer(), createServer()];
    const same = await mount({ ...ONE_ROW, scoreSource: own.source });
    const different = await mount({ ...ONE_ROW, scoreSource: other.source });
    for (const game of [same, different]) game.click('High scores');
    await other.answer();
    await finish(own, { scoreSource: { ...own.source, askName: false } });
    await own.answer();
    expect([namesIn(same).length, namesIn(different)]).toEqual([2, ['Grace']]);
    expect(other.source.load).toHaveBeenCalledOnce();
  });
});
