import { attract } from './attract';
import { boss } from './boss';
import { bot } from './bot';
import { coach } from './coach';
import { effects } from './effects';
import { gamepad } from './gamepad';
import { keyboard } from './keyboard';
import { saves } from './saves';
import { scores } from './scores';
import { settings } from './settings';
import { sound } from './sound';
import { speech } from './speech';
import { touch } from './touch';

/** The features of `<Tetris>` and `<TetrisRoot>`. */
export const allFeatures = [
  keyboard,
  gamepad,
  touch,
  speech,
  saves,
  scores,
  bot,
  attract,
  effects,
  sound,
  boss,
  settings,
  coach,
] as const;
