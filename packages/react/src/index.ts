'use client';

export { readTetrisScores, type TetrisScoreTable } from './features/scores/read-tables';
export { TetrisTouchControls } from './features/touch/TetrisTouchControls';
export type { TetrisLabels } from './languages/all';
export { TetrisBoard } from './parts/board/TetrisBoard';
export { TetrisGarbageMeter } from './parts/board/TetrisGarbageMeter';
export { TetrisClock, TetrisProgress } from './parts/panels/goal-panels';
export {
  TetrisCaption,
  TetrisDealt,
  TetrisHold,
  TetrisNext,
  TetrisStats,
} from './parts/panels/panels';
export { TetrisKeyHelp } from './parts/panels/TetrisKeyHelp';
export { TetrisToolbar } from './parts/panels/TetrisToolbar';
export { TetrisPauseScreen } from './parts/screens/built-in/TetrisPauseScreen';
export { TetrisResultScreen } from './parts/screens/built-in/TetrisResultScreen';
export { TetrisStartScreen } from './parts/screens/built-in/TetrisStartScreen';
export * from './parts/screens/kit';
export { TetrisOverlay } from './parts/screens/TetrisOverlay';
export { TetrisReplay, type TetrisReplayProps } from './presets/replay/TetrisReplay';
export { Tetris } from './presets/Tetris';
export { TetrisCore, type TetrisCoreProps } from './presets/TetrisCore';
export { type TetrisProps, TetrisRoot } from './presets/TetrisRoot';
export { TetrisView, type TetrisViewProps } from './presets/TetrisView';
export type { TetrisRoundResult, TetrisVersusProps } from './presets/versus/options';
export { TetrisVersus } from './presets/versus/TetrisVersus';
export type { TetrisCommand, TetrisKeymap } from './runtime/commands';
export type { TetrisHandle } from './runtime/handle';
export type {
  TetrisCell,
  TetrisFailure,
  TetrisResult,
  TetrisTheme,
} from './runtime/options';
export type { TetrisRules } from './runtime/rules';
export type { TetrisScore, TetrisScoreEntry, TetrisScoreSource } from './runtime/scores/source';
export type { TetrisSettings } from './runtime/settings';
export type { TetrisMode, TetrisState, TetrisStatus } from './runtime/state';
export type { TetrisStorage } from './runtime/storage';
