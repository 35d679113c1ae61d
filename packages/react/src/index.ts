'use client';

export { TetrisBoard } from './board/TetrisBoard';
export type { TetrisLabels } from './labels/labels';
export { polishLabels } from './labels/polish';
export { TetrisClock, TetrisProgress } from './panels/goal-panels';
export { TetrisCaption, TetrisDealt, TetrisHold, TetrisNext, TetrisStats } from './panels/panels';
export { TetrisKeyHelp } from './panels/TetrisKeyHelp';
export { TetrisToolbar } from './panels/TetrisToolbar';
export { TetrisTouchControls } from './panels/TetrisTouchControls';
export { TetrisReplay, type TetrisReplayProps } from './replay/TetrisReplay';
export type { TetrisProps } from './root/RootElement';
export { Tetris } from './root/Tetris';
export { TetrisRoot } from './root/TetrisRoot';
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
export { TetrisPauseScreen } from './screens/built-in/TetrisPauseScreen';
export { TetrisResultScreen } from './screens/built-in/TetrisResultScreen';
export { TetrisStartScreen } from './screens/built-in/TetrisStartScreen';
export * from './screens/kit';
export { TetrisOverlay } from './screens/TetrisOverlay';
export type { TetrisRoundResult, TetrisVersusProps } from './versus/options';
export { TetrisVersus } from './versus/TetrisVersus';
