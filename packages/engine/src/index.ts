export type { Cell, IsSolid } from './core/cells';
export { type Actor, advanceTogether, type Clock } from './game/advance-together';
export type { GameEvent, GameOverEvent, LineClearEvent, LockCause, LockEvent } from './game/events';
export { createGame, type Game } from './game/game';
export type { Goal, Limit } from './game/goals';
export type { KeyRepeat } from './game/handling';
export type { LogEntry } from './game/input-log';
export type { GameOptions, GameSettings } from './game/settings';
export {
  type Assist,
  type Block,
  type FallingPiece,
  type GameState,
  type GameStatus,
  type Outcome,
  type Row,
  toText,
} from './game/state';
export type { GameStats } from './game/stats';
export type { PiecePictures } from './pieces/custom';
export type { Direction, Piece, Position, Shape } from './pieces/piece';
// Here too, since some bundlers load all of an entry at once, and the readers are large.
export { encodeReplay, saveGame } from './replay/encode';
export { type ClassicOptions, classicRules } from './rules/classic';
export { consoleRules } from './rules/console';
export { deriveRules, type RuleChanges } from './rules/derive';
export { explainTurn, type TurnExplanation, type TurnStep } from './rules/explain-turn';
export type { LevelOptions } from './rules/levels';
export { type ModernOptions, modernRules } from './rules/modern';
export { quatrisRules } from './rules/quatris';
export type {
  Action,
  Clear,
  Feat,
  LockFacts,
  RuleOptions,
  RuleSet,
  Spin,
  Turn,
  TurnAxis,
} from './rules/rule-set';
