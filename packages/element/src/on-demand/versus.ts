export { TetrisVersus as Preset } from '@minofall/react';
