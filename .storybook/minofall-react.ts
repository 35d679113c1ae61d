// What Storybook gets for `@minofall/react`. A recipe is shown as a host would write it, and passes
// no language on, so its game takes the toolbar's from here.
import * as minofall from '../packages/react/src';
import { following } from './support/language';

export * from '../packages/react/src';
export const Tetris = following(minofall.Tetris);
export const TetrisCore = following(minofall.TetrisCore);
export const TetrisReplay = following(minofall.TetrisReplay);
export const TetrisRoot = following(minofall.TetrisRoot);
export const TetrisVersus = following(minofall.TetrisVersus);
export const TetrisView = following(minofall.TetrisView);
