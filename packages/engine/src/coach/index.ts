export type { SliceOptions } from '../bot/slices';
export type { Aim } from './aim';
export type { Finesse, Habit, Mistake, Placing, Press, Reason, ReviewedPiece } from './findings';
export { coachGame } from './live';
export type { ReviewOptions } from './recorded';
export { retryGame } from './retry';
export { type Review, type ReviewResult, reviewGame, reviewGameInSlices } from './review';
