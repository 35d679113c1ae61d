import { Tetris } from '@minofall/react';
import { german } from '@minofall/react/languages';

export const German = () => <Tetris language={german} />;

const dutch = {
  locale: 'nl',
  goalLines_one: 'Maak {{count, number}} rij vol',
  goalLines_other: 'Maak {{count, number}} rijen vol',
  keyNames: { Space: 'Spatie' },
  versus: { playerWins: '{{player}} wint!' },
};

export const Dutch = () => <Tetris language={dutch} goal={{ lines: 40 }} />;
