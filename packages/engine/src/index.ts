export type { Cell, IsSolid } from './core/cells';
export { type Actor, advanceTogether, type Clock } from './game/advance-together';
export type {
  GameEvent,
  GameOverEvent,
  LineClearEvent,
  LockCause,
  LockEvent,
  StackResetEvent,
} from './game/events';
export { createGame, type Game } from './game/game';
export type { Goal, Limit } from './game/goals';
export type { LogEntry } from './game/input-log';
export type { GameOptions, GameSettings } from './game/settings';
export {
  type Assist,
  type FallingPiece,
  type GameState,
  type GameStatus,
  type Outcome,
  type Phase,
  toText,
} from './game/state';
export type { GameStats } from './game/stats';
export type { Block, Row, StackRows } from './pieces/block';
export type { PiecePictures } from './pieces/custom';
export { boxPieces, drawPieces, type Picture } from './pieces/draw';
export type { Direction, Piece, Position, Shape } from './pieces/piece';
export { type LockPlace, type LockPlaceOptions, lockPlaces } from './places/lock-places';
// Here too, since some bundlers load all of an entry at once, and the readers are large.
export { encodeReplay, saveGame } from './replay/encode';
export { turnOnAxis } from './rules/axis-turn';
export { type ClassicOptions, classicRules } from './rules/classic';
export { consoleRules } from './rules/console';
export {
  defineRules,
  type RuleBuilder,
  type RuleHeader,
  type RuleMembers,
} from './rules/define';
export { deriveRules, type RuleChanges } from './rules/derive';
export { explainTurn, type TurnExplanation, type TurnStep } from './rules/explain-turn';
export type { KeyRepeat } from './rules/handling';
export {
  type Kicks,
  type KickTable,
  turnByPicture,
  turnWithKicks,
} from './rules/kicks';
export { type ModernOptions, modernRules } from './rules/modern';
export { quatrisRules } from './rules/quatris';
export type {
  Action,
  Clear,
  Deal,
  Dealer,
  DealerView,
  Feat,
  LevelOptions,
  LockFacts,
  RuleOptions,
  RuleSet,
  Spin,
  Turn,
  TurnAxis,
} from './rules/rule-set';
