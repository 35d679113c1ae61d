export { encodeMatch } from './encode';
export {
  createMatch,
  type Match,
  type MatchEvent,
  type MatchOptions,
  type MatchState,
} from './match';
export {
  type OpenedMatch,
  openMatch,
  type VerifiedMatch,
  verifyMatch,
} from './replay';
export type { PerPlayer, Side } from './result';
