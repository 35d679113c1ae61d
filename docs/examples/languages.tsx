import { Tetris } from '@minofall/react';
import { polish } from '@minofall/react/languages';

export const Polish = () => <Tetris language={polish} />;

const german = {
  locale: 'de',
  start: 'Los',
  goalLines_one: 'Schaffe {{count, number}} Reihe',
  goalLines_other: 'Schaffe {{count, number}} Reihen',
  keyNames: { Space: 'Leertaste' },
  versus: { playerWins: '{{player}} gewinnt!' },
};

export const German = () => <Tetris language={german} goal={{ lines: 40 }} />;
