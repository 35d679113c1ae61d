import { createGame, modernRules } from '@minofall/engine';
import { encodeReplay } from '@minofall/engine/replay';
import { Tetris, TetrisReplay } from '@minofall/react';
import { render } from '@testing-library/react';
import { createContext, memo, useContext, useId } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, it, vi } from 'vitest';
import { mount, settle, tap, wait } from '../../testing/mount';

const GAME = { rules: 'modern', board: ['#.........'], queue: ['T', 'O', 'I'], autoStart: true };

const Probe = (cell) => <rect data-cell={JSON.stringify(cell)} />;
const cellsIn = (root) =>
  [...root.querySelectorAll('[data-cell]')].map(({ dataset }) => JSON.parse(dataset.cell));

it('draws every block of the stack, the piece, the ghost and the previews', async () => {
  const game = await mount({ ...GAME, renderCell: Probe });
  tap('KeyC', 'Space');
  const cells = cellsIn(game.root);
  const namesAt = (place) => cells.filter((cell) => cell.place === place).map(({ name }) => name);
  expect(cells).toContainEqual({
    id: 0,
    name: '',
    color: 0,
    x: 0,
    y: 19,
    isClearing: false,
    place: 'stack',
    size: 20,
  });
  expect(['stack', 'falling', 'ghost'].map((place) => namesAt(place).join(''))).toEqual([
    'OOOO',
    'IIII',
    'IIII',
  ]);
  // Five pieces are next, and the held one is in its panel and on its touch button.
  expect(namesAt('preview')).toHaveLength(7 * 4);
  expect(game.root.querySelector('.minofall-shape,.minofall-ghost')).toBeNull();
});

it('is not called for a move or a fall, nor for blocks that stay', async () => {
  const renderCell = vi.fn(Probe);
  const game = await mount({ ...GAME, renderCell });
  renderCell.mockClear();
  tap('ArrowLeft', 'ArrowRight', 'ArrowDown');
  wait(3000);
  expect(renderCell).not.toHaveBeenCalled();
  tap('Space');
  const stacked = renderCell.mock.calls.filter(([{ place }]) => place === 'stack');
  expect(new Set(stacked.map(([{ name }]) => name))).toEqual(new Set('T'));
  expect(game.state().piece.name).toBe('O');
});

it('keeps its elements when it is a new inline function at each render', async () => {
  const props = (fill) => ({ renderCell: () => <circle r={9} fill={fill} /> });
  const game = await mount({ ...GAME, ...props('red') });
  const circle = game.root.querySelector('.minofall-stack circle');
  game.update(props('blue'));
  expect([circle.isConnected, circle.getAttribute('fill')]).toEqual([true, 'blue']);
});

it('may be any component, with hooks, and may be swapped or dropped in mid-game', async () => {
  const Brand = createContext('teal');
  const WithContext = () => <rect className={useContext(Brand)} />;
  const WithId = () => <circle id={useId()} />;
  const game = await mount({ ...GAME, renderCell: WithContext });
  for (const [renderCell, selector] of [
    [WithId, 'circle[id]'],
    [WithContext, '.teal'],
    [memo(Probe), '[data-cell]'],
    [undefined, '.minofall-shape'],
  ]) {
    game.update({ renderCell });
    expect(game.root.querySelectorAll(`.minofall-stack ${selector}`)).toHaveLength(1);
  }
});

it('draws on a server and in a replay', async () => {
  const game = createGame({ rules: modernRules(), record: true });
  expect(renderToString(<Tetris game={game} renderCell={Probe} />)).toContain('falling&quot;');
  const { container } = render(<TetrisReplay replay={encodeReplay(game)} renderCell={Probe} />);
  await settle();
  expect(cellsIn(container).filter(({ place }) => place === 'falling')).toHaveLength(4);
});

it('throws for HTML, which a browser would not draw', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const renderCell = () => <img src="/logo.png" alt="" />;
  // React gathers the errors of all the blocks.
  const { errors } = await mount({ ...GAME, renderCell }).catch((error) => error);
  expect(errors[0].message).toMatch(/renderCell.* must be SVG.*<img>/);
});
