import { type Job, runAtOnce, runInSlices, type SliceOptions } from '../bot/slices';
import { checkFunction, reject, withDefaults } from '../core/options';
import { attempt, type ReadFailure } from '../formats/errors';
import type { StoredGame } from '../formats/texts';
import type { RuleSet } from '../rules/rule-set';
import { type Aim, aimOf } from './aim';
import type { Habit, Mistake, ReviewedPiece } from './findings';
import { Judge } from './judge';
import { createReader, lastTurns, type ReviewOptions } from './recorded';

/** What the coach makes of a game. */
export interface Review {
  readonly ok: true;
  readonly aim: Aim;
  /** The pieces in the order of play. Of a very long game, only the last ones. */
  readonly pieces: readonly ReviewedPiece[];
  /** Worst first. */
  readonly mistakes: readonly Mistake[];
  /** What cost the most, or `null` if there is nothing to work on. */
  readonly habit: Habit | null;
}

/** What `reviewGame` returns. */
export type ReviewResult = Review | ReadFailure;

/** How many pieces are judged at most, in a game of the usual size. */
const MAX_PIECES = 1000;
/** Keys are a habit to work on once this share of the pieces has wasted some. */
const WASTEFUL_SHARE = 0.1;

/** The searches cost more with the board's area, the size of the pieces and the number of kinds. */
function mostPiecesFor({ width, height, pieces }: RuleSet): number {
  const cells = Math.max(
    ...pieces.flatMap(({ shapes }) => shapes.map(({ cells }) => cells.length)),
  );
  const timesUsual = [(width * height) / 200, cells / 5, pieces.length / 29];
  return Math.ceil(timesUsual.reduce((most, times) => most / Math.max(1, times), MAX_PIECES));
}

function habitOf(pieces: readonly ReviewedPiece[], mistakes: readonly Mistake[]): Habit | null {
  const costs = new Map<Habit, number>();
  for (const { reason, cost } of mistakes) {
    costs.set(reason.type, (costs.get(reason.type) ?? 0) + cost);
  }
  const [worst] = [...costs].sort(([, a], [, b]) => b - a);
  if (worst) return worst[0];
  const wasteful = pieces.filter(({ finesse }) => finesse.usedKeys && finesse.wasted);
  return wasteful.length > WASTEFUL_SHARE * pieces.length ? 'keys' : null;
}

function* review(read: () => StoredGame): Job<Review> {
  const stored = read();
  const { settings } = stored;
  const turns = yield* lastTurns(mostPiecesFor(settings.rules), stored);
  // A puzzle is won with a few given pieces. No move of a solved one is a mistake, however odd.
  const isSolved =
    !!settings.limit?.pieces && settings.queue.length >= turns.length && !!turns.at(-1)?.isWinning;
  const judge = new Judge(settings.rules);
  const pieces: ReviewedPiece[] = [];
  for (const turn of turns) {
    pieces.push(yield* judge.review(isSolved ? { ...turn, isWinning: true } : turn));
    yield pieces.length / turns.length;
  }
  const mistakes = pieces.flatMap(({ mistake }) => mistake ?? []).sort((a, b) => b.cost - a.cost);
  return { ok: true, aim: aimOf(settings), pieces, mistakes, habit: habitOf(pieces, mistakes) };
}

/** Turns whatever a step throws into a coded result. */
function* coded(job: Job<Review>): Job<ReviewResult> {
  for (;;) {
    const step = attempt(() => job.next());
    if ('ok' in step) return step;
    if (step.done) return step.value;
    yield step.value;
  }
}

/** Judges each piece of a replay, or of one side of a match's. No text makes it throw. */
export function reviewGame(text: unknown, options: ReviewOptions = {}): ReviewResult {
  const read = createReader(options, 'the options of reviewGame');
  return runAtOnce(coded(review(() => read(text))));
}

/** The same review as `reviewGame`'s, made in short tasks so that a page stays smooth. */
export function reviewGameInSlices(
  text: unknown,
  options: ReviewOptions & SliceOptions = {},
): Promise<ReviewResult> {
  const owner = 'the options of reviewGameInSlices';
  const unset = { rules: undefined, side: undefined, onProgress: undefined, signal: undefined };
  const { onProgress, signal, ...which } = withDefaults<typeof options>(owner, options, unset);
  const read = createReader(which, owner);
  if (onProgress) checkFunction('onProgress', onProgress);
  if (signal && !signal.throwIfAborted) reject('signal', signal, 'an AbortSignal');
  return runInSlices(coded(review(() => read(text))), { onProgress, signal });
}
