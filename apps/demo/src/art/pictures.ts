import type { GameId } from '../games';

export const LOGO = ['c.a', 'c..', 'Ccc'];

export const WORDMARK = [
  'ccccc.a.bbb.b.ddd.eee.fff.g...j..',
  'c.c.c.a.b.b.b.d.d.e...f.f.g...j..',
  'c.c.c.A.b.b.b.d.d.ee..fff.g...j..',
  'c.c.c.a.b.b.b.d.d.e...f.f.g...j..',
  'c.c.c.a.b.bbb.ddd.e...f.f.ggg.Jjj',
];

export const NOT_FOUND = [
  'c.c.aaa.d.d',
  'c.c.a.a.d.d',
  'ccC.a.a.ddD',
  '..c.a.a...d',
  '..c.aaa...d',
];

export const GAME_PICTURES: Readonly<Record<GameId, readonly string[]>> = {
  classic: ['..d..', '.dDd.', '..d..', 'c...a', 'cc.aa'],
  console: ['.bbb.', '..b..', '.....', 'a..cc', 'aaacc'],
  quatris: ['....f', '....F', 'aa..F', 'aae.f', 'eee..'],
  modern: ['.bbb.', '..b..', 'ee...', 'e...g', 'ef.gg'],
  retro: ['eeeee', 'eaaae', 'eaaae', 'eeeee', '.ggg.'],
  spiteful: ['d...d', 'dd.dd', '.....', 'bbbbb', 'b...b'],
  zen: ['.....', '..c..', '.....', '.fff.', 'eeeee'],
};

export const WAY_PICTURES = {
  learn: ['.....', '.bBb.', '..b..', 'e...e', 'ee.ee'],
  daily: ['..a..', 'a...a', '..A..', 'a...a', '..a..'],
  race: ['....c', '....c', 'ffggc', 'ffggc', 'eeee.'],
  versus: ['c...d', 'cc.dd', '.c..d', 'ee.e.', 'ee.ee'],
  online: ['cc.dd', 'c...d', '..A..', 'f...g', 'ff.gg'],
  editor: ['...dd', '..dd.', '.dd..', '.....', 'ee.ee'],
  scores: ['..a..', '..a..', '.bac.', '.bac.', 'eeeee'],
};
