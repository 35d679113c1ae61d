export { encodeMatch } from './encode';
export {
  createMatch,
  type Match,
  type MatchEvent,
  type MatchOptions,
  type MatchState,
} from './match';
export {
  type JoinOptions,
  joinMatch,
  type RemoteMatch,
  type RemoteMatchEvent,
} from './online/client';
export type { RefereeMessage, Report } from './online/messages';
export {
  createReferee,
  type Referee,
  type RefereeOptions,
} from './online/referee';
export type { RefereeResult } from './online/settle';
export {
  type OpenedMatch,
  openMatch,
  type VerifiedMatch,
  verifyMatch,
} from './replay';
export type { PerPlayer, Side } from './result';
