'use client';

export type { TetrisFeature } from '../runtime/feature';
export { allFeatures } from './all';
export { attract } from './attract';
export { boss } from './boss';
export { bot } from './bot';
export { coach } from './coach';
export { effects } from './effects';
export { gamepad } from './gamepad';
export { keyboard } from './keyboard';
export { music } from './music';
export { saves } from './saves';
export { scores } from './scores';
export { settings } from './settings';
export { sound } from './sound';
export { speech } from './speech';
export { touch } from './touch';
