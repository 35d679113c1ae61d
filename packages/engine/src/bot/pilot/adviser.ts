import type { Actor } from '../../game/advance-together';
import type { Game } from '../../game/game';
import type { GameState } from '../../game/state';
import type { AsyncBot, Bot, SlicedPlan } from '../bot';
import type { Plan } from '../plan';
import type { Job } from '../slices';
import { playOnCopy } from '../targets';
import { catchUp } from './late-plan';
import { timeToSpare } from './tempo';

export interface AdviserOptions {
  readonly bot: AsyncBot;
  readonly fallback: Bot;
  readonly timeout: number;
  readonly onError?: ((error: unknown) => void) | undefined;
}

/** The plan is still to come. At the game time `until`, the fallback makes one. */
interface Wait {
  readonly until: number;
}

type Answer = { readonly plan: Plan } | { readonly error: unknown };

/** A call of `bot.plan` that returned a promise. */
interface Question {
  readonly position: string;
  readonly askedAt: number;
  /** The search of a sliced bot, until it has given the answer. */
  search?: { readonly job: Job<Plan>; nextStepAt: number } | undefined;
  answer?: Answer;
}

/** As an actor, it takes the steps of a sliced bot's search. */
interface Adviser extends Actor {
  /** A plan that the bot gives at once is passed on. One that it promises is waited for, and checked. */
  advise(): Plan | Wait;
}

/** The game time between two steps of a search: about a frame. */
const STEP_MS = 16;

/** The wait for one piece's plan. `answer` is `null` once the fallback has taken the piece over. */
interface Decision extends Wait {
  readonly position: string;
  answer?: Answer | null;
}

/** All that a plan depends on, but for how far the piece has moved. */
function describePosition(state: GameState): string {
  const { board, hiddenRows, piece, hold, canHold, next, combo, previousClear } = state;
  const stack = [...hiddenRows, ...board].map((row) => row.map((cell) => +!!cell).join(''));
  return JSON.stringify([
    stack,
    piece?.id,
    canHold,
    combo,
    previousClear,
    [piece, hold, ...next].map((block) => block?.name),
  ]);
}

function settle(question: Question, answer: Answer): void {
  question.search = undefined;
  question.answer = answer;
}

function isPromised(reply: Plan | PromiseLike<Plan>): reply is PromiseLike<Plan> {
  return typeof (reply as PromiseLike<Plan> | undefined)?.then === 'function';
}

/** Lets the delays after a lock pass. A piece that locks as it enters starts others, which stay. */
function skipDelays(game: Game): void {
  const { pieces } = game.getStats();
  const isInDelay = (): boolean => game.getState().status === 'playing' && !game.getState().piece;
  while (isInDelay() && game.getStats().pieces === pieces) game.advance(game.timeUntilDue());
}

/** Gets the plans for the pieces in play. */
export function createAdviser(game: Game, options: AdviserOptions): Adviser {
  const { bot, fallback, timeout, onError } = options;
  /** Only the latest question counts, so answers to earlier ones are ignored. */
  let question: Question | undefined;
  let decision: Decision | undefined;

  /** Returns the plan if it comes at once. */
  function ask(about: Game): Plan | undefined {
    const reply = bot.plan(about);
    question = undefined;
    if (!isPromised(reply)) return reply;
    const asked: Question = {
      position: describePosition(about.getState()),
      askedAt: game.getTime(),
    };
    question = asked;
    const { job } = reply as Partial<SlicedPlan>;
    if (job) asked.search = { job, nextStepAt: asked.askedAt + STEP_MS };
    else
      reply.then(
        (plan) => settle(asked, { plan }),
        (error) => settle(asked, { error }),
      );
    return undefined;
  }

  /** Takes the steps of the search that are due by this game time. */
  function searchUntil(time: number): void {
    while (question?.search && question.search.nextStepAt <= time) {
      const step = question.search.job.next();
      question.search.nextStepAt += STEP_MS;
      if (step.done) settle(question, { plan: step.value });
    }
  }

  /** Promises do not pile up: the next waits until this one is kept, or given up on. */
  function isBotBusy(): boolean {
    if (!question || question.answer || question.search) return false;
    return Math.abs(game.getTime() - question.askedAt) < timeout;
  }

  /** The bot thinks about the next piece while this one is played. */
  function askAhead(plan: Plan): void {
    const after = isBotBusy() ? undefined : playOnCopy(game, plan);
    if (after?.getState().status !== 'playing') return;
    skipDelays(after);
    const state = after.getState();
    if (state.piece && describePosition(state) !== question?.position) ask(after);
  }

  function currentDecision(): Decision {
    const position = describePosition(game.getState());
    if (decision?.position !== position) {
      decision = { position, until: game.getTime() + Math.min(timeout, timeToSpare(game)) };
    }
    return decision;
  }

  function planFrom(current: Decision): Plan {
    try {
      if (current.answer && 'error' in current.answer) throw current.answer.error;
      if (current.answer) return catchUp(game, current.answer.plan);
    } catch (error) {
      current.answer = null;
      onError?.(error);
    }
    return fallback.plan(game);
  }

  function shouldAsk(): boolean {
    if (!question) return true;
    const { position, answer } = currentDecision();
    return answer === undefined && question.position !== position && !isBotBusy();
  }

  function advise(): Plan | Wait {
    const atOnce = shouldAsk() ? ask(game) : undefined;
    if (!question) return atOnce as Plan;

    const current = currentDecision();
    if (current.answer === undefined) {
      // A search that has run out of time is finished at once.
      if (game.getTime() >= current.until) searchUntil(Infinity);
      const answer = question.position === current.position ? question.answer : undefined;
      if (!answer && game.getTime() < current.until) return current;
      current.answer = answer ?? { error: new Error("The bot's plan did not come in time.") };
    }
    const plan = planFrom(current);
    askAhead(plan);
    return plan;
  }

  return {
    advise,
    timeUntilDue: () => (question?.search?.nextStepAt ?? Infinity) - game.getTime(),
    act: () => searchUntil(game.getTime()),
  };
}
