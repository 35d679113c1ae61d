// A game for a person. The benchmark reads its state, to choose the keys.
import { type Game, modernRules } from '@minofall/engine';
import { Tetris, TetrisVersus } from '@minofall/react';
import { offer } from './harness.ts';

const level = Number(new URLSearchParams(location.search).get('versus'));

const props = {
  seed: 1,
  autoStart: true,
  autoFocus: true,
  countdown: false,
  onStart(game: Game): void {
    globalThis.played = game;
  },
};

declare global {
  var played: Game;
}

offer(
  level ? (
    <TetrisVersus rules="modern" botLevel={level} {...props} />
  ) : (
    <Tetris rules={modernRules({ level: 15 })} {...props} />
  ),
);
