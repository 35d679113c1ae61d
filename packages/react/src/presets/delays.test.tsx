// In a delay there is no piece, yet the game is in play.
import { createGame, deriveRules, modernRules } from '@minofall/engine';
import { verifyMatch } from '@minofall/engine/match';
import { encodeReplay, verifyReplay } from '@minofall/engine/replay';
import { retroRules, spitefulRules, zenRules } from '@minofall/engine/variants';
import { TetrisHighScores, TetrisReplay, useTetris } from '@minofall/react';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { memoryStorage, mount, ONE_ROW, settle, tap, wait } from '../testing/mount';
import { createServer } from '../testing/score-server';
import { mountVersus } from '../testing/versus';

const rules = deriveRules(modernRules(), {
  id: 'slow',
  clearDelay: () => 1500,
  entryDelay: () => 500,
});

/** A game that is 400 ms into its clear delay. */
async function inDelay(props) {
  const game = await mount({ ...ONE_ROW, rules, autoStart: true, ...props });
  tap('Space');
  wait(400);
  expect(game.state()).toMatchObject({ status: 'playing', phase: 'clearDelay', piece: null });
  return game;
}

function expectRestOfDelay(game) {
  const phases = [1050, 100, 400, 100].map((ms) => {
    wait(ms);
    return game.state().phase;
  });
  expect(phases).toEqual(['clearDelay', 'entryDelay', 'entryDelay', 'falling']);
}

describe('in a delay', () => {
  it('the clock wakes for each of its ends', async () => {
    expectRestOfDelay(await inDelay());
  });

  it('a pause holds it', async () => {
    const game = await inDelay();
    tap('KeyP');
    wait(5000);
    game.click('Resume');
    expectRestOfDelay(game);
  });

  it('a save comes back to the instant, with no countdown', async () => {
    const storage = memoryStorage();
    await inDelay({ storage, persistKey: 'save' });
    fireEvent(window, new Event('pagehide'));
    const props = { storage: memoryStorage({ ...storage.items }), persistKey: 'save' };
    const game = await mount({ ...ONE_ROW, ...props, rules, autoStart: true, countdown: true });
    expect(game.state()).toMatchObject({ status: 'paused', clearingRows: [19], countdown: 0 });
    game.click('Resume');
    expectRestOfDelay(game);
  });

  it('a save that turns up late does not take the place of the game', async () => {
    const storage = memoryStorage();
    (await mount({ ...ONE_ROW, rules, storage, persistKey: 'save', autoStart: true })).unmount();
    const game = await inDelay({ storage });
    game.update({ persistKey: 'save' });
    await settle();
    expectRestOfDelay(game);
  });

  it('undo takes the piece back, and it falls again', async () => {
    const game = await inDelay({ undo: true, highScores: false });
    tap('KeyU');
    const { piece, lines } = game.state();
    expect([piece.name, lines]).toEqual(['I', 0]);
    wait(1100);
    expect(game.state().piece.y).toBe(piece.y + 1);
  });

  it('the game can be restarted, or ended with a replay that holds its score', async () => {
    const server = createServer([]);
    const game = await inDelay({ scoreSource: { ...server.source, askName: false } });
    tap('KeyP');
    game.click('Restart');
    expect(game.state()).toMatchObject({ phase: 'falling', lines: 0 });
    act(() => game.handle.dispatch('hardDrop'));
    act(game.handle.end);
    await server.answer();
    const [{ replay, score }] = server.rows;
    const verified = verifyReplay(replay, { expect: { ...ONE_ROW, rules } });
    expect(verified).toMatchObject({ ok: true, lines: 1, score });
  });

  it('a match goes on for the other player', async () => {
    const game = await mountVersus({ ...ONE_ROW, rules, opponent: 'human' });
    tap('Space');
    wait(400);
    tap('Enter');
    expect([game.status(), game.stat(1, 'lines')]).toEqual(['playing', '1']);
    expectRestOfDelay(game);
  });
});

it('counts down before a game that opens in a delay', async () => {
  const contact = deriveRules(retroRules(), { id: 'contact', lock: 'contact' });
  const board = Array(19).fill('.#########');
  const game = await mount({ rules: contact, board, queue: ['I'], countdown: true });
  expect(game.state()).toMatchObject({ status: 'ready', phase: null });
  game.click('Start');
  expect(game.state()).toMatchObject({ phase: 'entryDelay', countdown: 3 });
});

describe('a replay', () => {
  const Phase = () => <p data-testid="phase">{useTetris(({ phase }) => phase)}</p>;

  it('seeks into a delay, and plays on out of it', async () => {
    const game = createGame({ ...ONE_ROW, rules, record: true });
    game.advance(300);
    game.dispatch('hardDrop');
    game.advance(5000);
    game.end();
    render(
      <TetrisReplay replay={encodeReplay(game)} rules={rules}>
        <Phase />
      </TetrisReplay>,
    );
    await settle();
    const phaseAt = (value) => {
      fireEvent.change(screen.getByRole('slider'), { target: { value } });
      return screen.getByTestId('phase').textContent;
    };
    expect([3, 2, 1].map(phaseAt)).toEqual(['falling', 'entryDelay', 'clearDelay']);
    fireEvent.click(screen.getByRole('button', { name: 'Play' }));
    wait(1400);
    expect(screen.getByTestId('phase').textContent).toBe('falling');
  });

  it('shows the table of the recorded game', async () => {
    const props = { rules: spitefulRules(), board: ['####..####'], queue: ['O'] };
    const onGameOver = vi.fn();
    const game = await mount({ ...props, autoStart: true, onGameOver });
    tap('Space');
    act(game.handle.end);
    game.unmount();
    render(
      <TetrisReplay replay={await onGameOver.mock.lastCall[0].getReplay()} rules={props.rules}>
        <TetrisHighScores />
      </TetrisReplay>,
    );
    await settle();
    expect(screen.getAllByRole('row')).toHaveLength(2);
  });
});

describe.each([retroRules({ level: 5 }), spitefulRules(), zenRules()])('$id', (rules) => {
  it('comes back from a save with its handling, and deals on as it would have', async () => {
    const props = { rules, seed: 3, persistKey: 'save', storage: memoryStorage() };
    const lower = (game) =>
      act(() => {
        for (let row = 0; row < 30; row++) game.handle.dispatch('softDrop');
        vi.advanceTimersByTime(700);
      });
    const whole = await mount({ rules, seed: 3, autoStart: true });
    lower(whole);
    lower(whole);
    const first = await mount({ ...props, autoStart: true });
    lower(first);
    first.unmount();
    const onGameOver = vi.fn();
    const second = await mount({ ...props, onGameOver });
    second.click('Resume');
    lower(second);
    const { board, next, dealt } = whole.state();
    expect(second.state()).toMatchObject({ board, next, dealt });
    act(second.handle.end);
    expect(onGameOver.mock.lastCall[0].game.getRepeat()).toEqual(createGame({ rules }).getRepeat());
  });

  it('is raced from a recording', async () => {
    const game = createGame({ rules, seed: 1, limit: { time: 2000 }, record: true });
    game.dispatch('softDrop');
    game.advance(2000);
    const onRoundOver = vi.fn();
    await mountVersus({ rules, opponent: { replay: encodeReplay(game) }, onRoundOver });
    tap('ArrowDown');
    wait(2100);
    await settle();
    const { winner, getReplay } = onRoundOver.mock.lastCall[0];
    const verified = verifyReplay(await getReplay(), { expect: game.settings });
    expect([winner, verified.ok]).toEqual([null, true]);
  });

  it.each([1, 2, 3, 4, 5])('is played by the bot at level %i', async (botLevel) => {
    const options = { rules, seed: 1, limit: { time: 8000 } };
    const onRoundOver = vi.fn();
    await mountVersus({ ...options, botLevel, onRoundOver });
    wait(8100);
    await settle();
    const { players, winner, getReplay } = onRoundOver.mock.lastCall[0];
    expect(players[1].outcome).toBe('timeUp');
    expect(players[1].stats.pieces).toBeGreaterThanOrEqual(3);
    const verified = verifyMatch(await getReplay(), { expect: options, allowAssists: true });
    expect(verified).toMatchObject({ ok: true, winner });
  });
});
