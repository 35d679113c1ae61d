// A game for a person. The benchmark reads its state, to choose the keys.
import { modernRules } from '@minofall/engine';
import { Tetris, TetrisVersus } from '@minofall/react';
import { offer, offerGame } from './harness.ts';

const level = Number(new URLSearchParams(location.search).get('versus'));

const props = { seed: 1, autoStart: true, autoFocus: true, countdown: false, onStart: offerGame };

offer(
  level ? (
    <TetrisVersus rules="modern" botLevel={level} {...props} />
  ) : (
    <Tetris rules={modernRules({ level: 15 })} {...props} />
  ),
);
