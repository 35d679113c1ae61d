import { createGame, modernRules } from '@minofall/engine';
import { Tetris, TetrisReplay, TetrisVersus } from '@minofall/react';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, it, vi } from 'vitest';

const html = (props, component = Tetris) => renderToString(createElement(component, props));

it('renders a styled start screen with no DOM, no chance and no style attribute', () => {
  const random = vi.spyOn(Math, 'random');
  const text = html({ nonce: 'abc' });
  expect(text).toMatch(/<style nonce="abc">.*\.minofall-board/s);
  expect(text).toContain('data-status="ready"');
  expect(text).not.toMatch(/ style=|&gt;|&quot;/);
  expect(html({ nonce: 'abc' })).toBe(text);
  expect(random).not.toHaveBeenCalled();
});

it.each([1, 3])('gives no element a style attribute in a match against %i bots', (bots) => {
  expect(html({ bots }, TetrisVersus)).not.toContain(' style=');
});

it('gives each sheet once to three games', () => {
  const games = [1, 2, 3].map((key) => createElement(Tetris, { key }));
  const sheetsIn = (text) => text.match(/<style.*?<\/style>/gs);
  expect(sheetsIn(renderToString(games))).toEqual(sheetsIn(html({})));
  expect(html({})).toContain('.minofall-well');
});

it('renders no style element when unstyled', () => {
  expect(html({ unstyled: true })).not.toContain('<style');
});

it("renders a host's game as it stands", () => {
  const text = html({ game: createGame({ rules: modernRules(), queue: ['T', 'O'] }) });
  expect(text).toContain('class="minofall-falling"');
  expect(text).toMatch(/aria-label="O, /);
});

it('renders the frame of a replay', () => {
  expect(html({ replay: '' }, TetrisReplay)).toContain('aria-label="Replay"');
});
