import { modernRules } from '@minofall/engine';
import { createMatch } from '@minofall/engine/match';
import { Tetris, TetrisView } from '@minofall/react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

/** Shows the first game of a match, to which the second has sent some rows. */
export function mountMatchGame({ isPlayed, ...props }, { width, height }) {
  const match = createMatch({
    rules: modernRules(),
    seed: 1,
    board: ['#.########', ...Array(6).fill('####..####')].reverse(),
    queue: ['O', 'O', 'O'],
  });
  for (let clear = 0; clear < 3; clear++) {
    match.games[1].dispatch('hardDrop');
    match.advance(400);
  }
  const box = document.querySelector('#games').appendChild(document.createElement('div'));
  Object.assign(box.style, { flex: 'none', width: `${width}px`, height: `${height}px` });
  const Component = isPlayed ? Tetris : TetrisView;
  flushSync(() => createRoot(box).render(<Component game={match.games[0]} {...props} />));
}
