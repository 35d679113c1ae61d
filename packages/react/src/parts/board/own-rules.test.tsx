import {
  classicRules,
  consoleRules,
  createGame,
  deriveRules,
  modernRules,
  quatrisRules,
} from '@minofall/engine';
import { createMatch } from '@minofall/engine/match';
import { encodeReplay, openReplay } from '@minofall/engine/replay';
import { retroRules, spitefulRules, zenRules } from '@minofall/engine/variants';
import { TetrisView } from '@minofall/react';
import { effects } from '@minofall/react/features';
import { act, render } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { mount, tap } from '../../testing/mount';

it.each([
  ['classic', classicRules(), 0],
  ['console', consoleRules(), 0],
  ['Quatris', quatrisRules(), 0],
  ['modern', modernRules(), 1],
  ['Retro', retroRules(), 0],
  ['Zen', zenRules(), 1],
  ['Spiteful', spitefulRules(), 4],
])('shows the rows above the top in which %s pieces enter', async (_, rules, rows) => {
  const { root } = await mount({ rules, autoStart: true });
  const [, top, , height] = root
    .querySelector('.minofall-board')
    .getAttribute('viewBox')
    .split(' ');
  expect([+top, +height]).toEqual([-4 - 20 * rows, 8 + 20 * (rules.height + rows)]);
  expect(!!root.querySelector('.minofall-headroom')).toBe(rows > 1);
});

function show(game, props = {}) {
  const { container } = render(<TetrisView game={game} features={[effects]} {...props} />);
  return (selector) => [...container.querySelectorAll(selector)];
}

const Probe = (cell) => <rect data-cell={JSON.stringify(cell)} />;
const cellsOf = (all) => all('[data-cell]').map(({ dataset }) => JSON.parse(dataset.cell));

describe('a clear delay', () => {
  const rules = deriveRules(modernRules(), { id: 'slow', clearDelay: () => 400 });
  const newGame = (options = {}) =>
    createGame({ rules, seed: 1, board: ['###....###', '#########.'], queue: ['I'], ...options });
  const effectsOf = (all) =>
    ['clearing', 'wipe', 'cleared'].filter((name) => all(`.minofall-${name}`).length);

  it('shows the rows that are going, and no second effect', () => {
    const game = newGame();
    const all = show(game);
    act(() => game.dispatch('hardDrop'));
    expect(effectsOf(all)).toEqual(['clearing', 'wipe']);
    expect(all('.minofall-clearing')[0].getAttribute('d')).toBe('M0 360h200v20H0z');
    expect(all('.minofall-hold')[0].dataset.available).toBe('true');
    act(() => game.advance(400));
    expect(effectsOf(all)).toEqual([]);
  });

  it('leaves step mode the effect of an instant clear', () => {
    const game = newGame({ gravity: false });
    const all = show(game);
    act(() => game.dispatch('hardDrop'));
    expect(effectsOf(all)).toEqual(['cleared']);
  });

  it('marks the rows of a replay that is sought into it', () => {
    const game = newGame({ record: true });
    game.advance(100);
    game.dispatch('hardDrop');
    game.advance(900);
    const { player } = openReplay(encodeReplay(game), { rules });
    const all = show(player);
    act(() => player.seek(300));
    expect(effectsOf(all)).toEqual(['clearing']);
    act(() => player.seek(50));
    expect(effectsOf(all)).toEqual([]);
  });

  it('keeps the waiting garbage on the meter', () => {
    const match = createMatch({
      rules: deriveRules(rules, { id: 'slower', entryDelay: () => 400 }),
      seed: 1,
      board: ['####..####', '####..####', '#########.'],
      queue: ['O'],
    });
    const [game, rival] = match.games;
    const all = show(game);
    act(() => {
      game.dispatch('left');
      game.dispatch('hardDrop');
      rival.dispatch('hardDrop');
      match.advance(10);
    });
    expect([game.getState().phase, all('[role=meter]')[0].dataset.incoming]).toEqual([
      'entryDelay',
      '1',
    ]);
  });

  it('tells renderCell which cells are going', () => {
    const game = newGame();
    const all = show(game, { renderCell: Probe });
    act(() => game.dispatch('hardDrop'));
    const going = cellsOf(all).filter(({ isClearing }) => isClearing);
    expect(going.map(({ y }) => y)).toEqual(Array(10).fill(18));
    expect(going.filter(({ id }) => id === 1).map(({ x }) => x)).toEqual([3, 4, 5, 6]);
    act(() => game.advance(400));
    expect(cellsOf(all).some(({ isClearing }) => isClearing)).toBe(false);
  });
});

it('tells renderCell of a new piece that looks like the last', () => {
  const game = createGame({ rules: modernRules(), queue: ['O', 'O'] });
  const all = show(game, { renderCell: Probe });
  act(() => game.dispatch('hardDrop'));
  const falling = cellsOf(all).filter(({ place }) => place === 'falling');
  expect(falling.map(({ id }) => id)).toEqual([2, 2, 2, 2]);
});

it('draws a starting board in its colours, with a pattern for each', () => {
  const game = createGame({ rules: modernRules(), board: ['##112TT.3.'] });
  const groups = show(game, { patterns: true })('.minofall-stack > g');
  const colorOfT = modernRules().pieces.findIndex(({ name }) => name === 'T') + 1;
  expect(groups.map(({ dataset }) => +dataset.color)).toEqual([0, 1, 2, colorOfT, 3]);
  const marks = groups.map((group) => group.lastChild.getAttribute('d').match(/[mh][^M]*/)[0]);
  expect(new Set(marks).size).toBe(new Set([0, 1, 2, colorOfT, 3]).size);
});

it('shows a top out that empties the stack', async () => {
  const game = await mount({
    rules: zenRules(),
    board: Array(20).fill('.#########'),
    autoStart: true,
  });
  tap('Space');
  expect(game.root.querySelector('.minofall-cleared').getAttribute('d').match(/M/g)).toHaveLength(
    20,
  );
  expect(game.root.querySelector('.minofall-feats').textContent).toBe('Fresh start');
});

it.each([
  ['T', true],
  ['O', false],
])('draws an axis only on a piece that turns: %s', (name, hasDot) => {
  const all = show(createGame({ rules: retroRules(), queue: [name] }));
  expect(!!all('.minofall-axis')[0].getAttribute('d')).toBe(hasDot);
});

it('centres the preview of a piece that is drawn off the middle of its box', () => {
  const rules = deriveRules(spitefulRules(), { id: 'fair', preview: 1 });
  const all = show(createGame({ rules, queue: ['O', 'S'] }));
  // The picture is 4.5 by 3.5 cells, and the middle of the S is at 2.5 and 2 in its box.
  expect(all('.minofall-preview > g')[0].getAttribute('transform')).toBe('translate(-5 -5)');
});

it('offers Down, and no drop, where the rules have no hard drop', async () => {
  const game = await mount({ rules: retroRules() });
  expect(game.root.querySelector('.minofall-how-to-play').textContent).toMatch(/Down/);
  expect(game.root.innerHTML).not.toMatch(/>Drop|Drop:|to drop|"hardDrop"/);
  tap('Enter');
  expect(game.root.querySelector('.minofall-keys [data-command=softDrop]')).not.toBeNull();
  tap('Slash');
  expect(game.root.innerHTML).not.toMatch(/>Drop|Drop:|to drop|"hardDrop"/);
});
