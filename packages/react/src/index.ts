'use client';

export { TetrisTouchControls } from './features/touch/TetrisTouchControls';
export type { TetrisLabels } from './languages/all';
export type { TetrisLanguage } from './languages/messages';
export { TetrisBoard } from './parts/board/TetrisBoard';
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
export type { TetrisProps } from './parts/root/RootElement';
export { TetrisPauseScreen } from './parts/screens/built-in/TetrisPauseScreen';
export { TetrisResultScreen } from './parts/screens/built-in/TetrisResultScreen';
export { TetrisStartScreen } from './parts/screens/built-in/TetrisStartScreen';
export * from './parts/screens/kit';
export { TetrisOverlay } from './parts/screens/TetrisOverlay';
export { TetrisReplay, type TetrisReplayProps } from './presets/replay/TetrisReplay';
export { Tetris } from './presets/Tetris';
export { TetrisRoot } from './presets/TetrisRoot';
export type { TetrisRoundResult, TetrisVersusProps } from './presets/versus/options';
export { TetrisVersus } from './presets/versus/TetrisVersus';
export type { TetrisCommand, TetrisKeymap } from './runtime/commands';
export type { TetrisHandle } from './runtime/controls';
export type {
  TetrisCell,
  TetrisFailure,
  TetrisMode,
  TetrisResult,
  TetrisTheme,
} from './runtime/options';
export type { TetrisRules } from './runtime/rules';
export type { TetrisScore, TetrisScoreEntry, TetrisScoreSource } from './runtime/score-source';
export type { TetrisState, TetrisStatus } from './runtime/seat-state';
export type { TetrisSettings } from './runtime/settings';
export type { TetrisStorage } from './runtime/storage';
