'use client';

export type { TetrisOnlineError, TetrisOnlineProps, TetrisOnlineResult } from './options';
export { TetrisOnline } from './TetrisOnline';
