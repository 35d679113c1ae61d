export type { ReadError, ReadErrorCode, ReadFailure } from './errors';
export { type OpenResult, openReplay, type ReplayPlayer } from './player';
export { encodeReplay, type VerifiedReplay, type VerifyResult, verifyReplay } from './replay';
export type { ReadOptions } from './rule-lookup';
export { type LoadResult, loadGame, saveGame } from './save';
