import { classicRules, deriveRules } from '@minofall/engine';
import { TetrisButton, useTetrisScores } from '@minofall/react';
import { polish } from '@minofall/react/languages';
import { act, fireEvent } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { keyDown, keyUp, mount, ONE_ROW, pass, tap, wait } from '../../../testing/mount';
import { createServer, row } from '../../../testing/score-server';

const textOf = (game, selector) => game.root.querySelector(selector)?.textContent;

/** The banner, the margin and the note of the best. */
const verdictOf = (game) =>
  ['.minofall-moment', '.minofall-margin', '.minofall-note[data-figure=best]'].map((selector) =>
    textOf(game, selector),
  );

/** `play` ends a game of one drop, with these points and after this time. */
async function mountPlayer(props) {
  let points = 0;
  const rules = deriveRules(classicRules(), { id: 'set', score: () => points });
  const onStart = vi.fn();
  const base = { ...ONE_ROW, rules, gravity: false, countdown: false, onStart };
  const game = await mount({ ...base, ...props });
  function play(score, ms = 0) {
    points = score;
    act(game.handle.restart);
    act(() => onStart.mock.lastCall[0].advance(ms));
    act(() => game.handle.dispatch('hardDrop'));
    act(game.handle.end);
    wait(1000);
    return verdictOf(game);
  }
  return { ...game, play };
}

const NOTHING = [undefined, undefined, undefined];

describe('a game for points', () => {
  it('has its score as the headline, and is compared with the best before it', async () => {
    const game = await mountPlayer();
    expect([1000, 2240, 2240, 2239, 0].map((score) => game.play(score))).toEqual([
      [undefined, undefined, 'Your best: 1,000'],
      ['New personal best', '+1,240 over your best', undefined],
      [undefined, 'Equal to your best', 'Your best: 2,240'],
      [undefined, '1 point short', 'Your best: 2,240'],
      [undefined, undefined, 'Your best: 2,240'],
    ]);
    game.play(1500);
    expect(textOf(game, '.minofall-headline')).toBe('1,500 points, 1 row');
    expect(textOf(game, '.minofall-headline small')).toBe('points, 1 row');
  });

  it('has a margin even if it misses the table', async () => {
    const game = await mountPlayer();
    for (let games = 0; games < 10; games++) game.play(50);
    expect(game.play(20)).toEqual([undefined, '30 points short', 'Your best: 50']);
    expect(game.queryByRole('table')).toBeNull();
  });

  it("shows the host's own wording of the result", async () => {
    const game = await mountPlayer({ labels: { result: (score) => `Coins: ${score}` } });
    game.play(12);
    expect(textOf(game, '.minofall-headline small')).toBe('Coins: 12');
  });

  it('tells a screen reader the same', async () => {
    const game = await mountPlayer();
    game.play(10);
    await pass(1000);
    game.play(25);
    await pass(1000);
    expect(game.spoken()).toMatch(/25 points, 1 row\. New personal best\. \+15 over your best$/);
    game.play(5);
    await pass(1000);
    expect(game.spoken()).toMatch(/5 points, 1 row\. 20 points short\. Your best: 25$/);
  });

  it("is no personal best at the top of a server's table", async () => {
    const server = createServer([row('Grace', 5)]);
    const game = await mountPlayer({ scoreSource: server.source });
    game.play(100);
    await server.answer();
    game.getByRole('row', { name: /^1 Player 100/ });
    expect(verdictOf(game)).toEqual(NOTHING);
  });

  it('gives a host the previous best and the margin, until the result is left', async () => {
    let scores = {};
    function Probe() {
      scores = useTetrisScores();
      return null;
    }
    const game = await mountPlayer({ children: <Probe /> });
    game.play(10);
    expect(scores).toMatchObject({ previousBest: null, margin: null });
    game.play(25);
    expect(scores).toMatchObject({ best: { score: 25 }, previousBest: { score: 10 }, margin: 15 });
    act(game.handle.quit);
    expect(scores).toMatchObject({ previousBest: null, margin: null });
  });
});

describe('a race', () => {
  it('has its time as the headline, and one moment for each win', async () => {
    const game = await mountPlayer({ goal: { lines: 1 } });
    expect([5000, 2690, 2694].map((ms) => game.play(1, ms))).toEqual([
      ['You won', undefined, 'Your best: 0:05.000'],
      ['New personal best', '2.31 s faster', undefined],
      ['You won', '0.004 s slower', 'Your best: 0:02.690'],
    ]);
    expect(textOf(game, '.minofall-headline')).toBe('0:02.694 1 point, 1 row');
    expect(game.getByRole('group', { name: 'You won' }).textContent).toMatch(/^You wonStep/);
  });

  it('has the rows that were cleared as the headline, if it is not finished', async () => {
    const game = await mountPlayer({ goal: { lines: 40 } });
    game.play(300);
    expect(textOf(game, '.minofall-headline')).toBe('1 / 40 300 points, 1 row');
  });

  it('words its margin in Polish', async () => {
    const game = await mountPlayer({ goal: { lines: 1 }, language: polish });
    game.play(1, 5000);
    expect(game.play(1, 3500)[1]).toBe('O 1,50 s szybciej');
  });

  it('is not celebrated or compared if the player had help', async () => {
    const game = await mountPlayer({ goal: { lines: 1 }, undo: true });
    game.play(1, 5000);
    act(game.handle.undo);
    act(() => game.handle.dispatch('hardDrop'));
    game.getByRole('group', { name: 'You won' });
    expect(verdictOf(game)).toEqual([undefined, undefined, 'Your best: 0:05.000']);
  });
});

describe("a host's actions", () => {
  const resultActions = (
    <>
      <input aria-label="Sender" />
      <TetrisButton primary>Share</TetrisButton>
    </>
  );

  it('are there with the name field and after it, and never get the first focus', async () => {
    const game = await mountPlayer({ resultActions });
    expect(game.queryByText('Share')).toBeNull();
    game.play(1);
    const share = game.getByRole('button', { name: 'Share' });
    expect(document.activeElement).toBe(game.getByRole('textbox', { name: /high scores/ }));
    tap('Enter');
    expect(document.activeElement.textContent).toBe('Play again');
    expect(share.isConnected).toBe(true);
  });

  it("are left off the host's own result", async () => {
    const game = await mountPlayer({ resultActions, screens: { result: <p>Thanks</p> } });
    game.play(1);
    expect(textOf(game, '.minofall-overlay')).toBe('Thanks');
  });
});

describe('the table after a name', () => {
  it('outlasts a double Enter, but not one that is meant', async () => {
    const game = await mountPlayer();
    game.play(1);
    tap('Enter');
    wait(150);
    expect(keyDown('Enter')).toBe(false);
    keyUp('Enter');
    wait(700);
    expect([keyDown('Enter'), document.activeElement.textContent]).toEqual([true, 'Play again']);
  });

  it('outlasts a double click on Save', async () => {
    const game = await mountPlayer();
    game.play(1);
    game.click('Save');
    fireEvent.click(game.getByRole('button', { name: 'Menu' }), { detail: 2 });
    expect(game.status()).toBe('over');
  });
});
