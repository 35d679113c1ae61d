export type { ReadError, ReadErrorCode, ReadFailure } from '../formats/errors';
export type { ReadOptions } from '../formats/rule-lookup';
export { encodeReplay, saveGame } from './encode';
export type { GameView } from './follow';
export { type FeedResult, type Follower, followGame } from './follower';
export { type LoadResult, loadGame } from './load';
export { type OpenedReplay, type OpenResult, openReplay, type ReplayPlayer } from './player';
export {
  type VerifiedReplay,
  type VerifyOptions,
  type VerifyResult,
  verifyReplay,
} from './replay';
