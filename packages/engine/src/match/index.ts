export { encodeMatch } from './encode';
export { createMatch, type Match, type MatchEvent, type MatchState } from './match';
export {
  type OpenedMatch,
  openMatch,
  type VerifiedMatch,
  verifyMatch,
} from './replay';
export type { Side } from './result';
