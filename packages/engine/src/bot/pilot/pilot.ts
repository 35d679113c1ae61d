import { type Actor, advanceTogether } from '../../game/advance-together';
import type { Game } from '../../game/game';
import type { FallingPiece } from '../../game/state';
import type { Action } from '../../rules/rule-set';
import { checkGame } from '../bot';
import { NO_PLAN, type Plan } from '../plan';
import { isSameCells } from '../targets';
import { createAdviser } from './adviser';
import { afterFalling, isOnCourse } from './course';
import { type PilotOptions, resolveOptions } from './options';
import { beatOf, createPacer, waitBefore, wholeMsUntilDue } from './tempo';

/** Plays a bot's plans, key by key. To stop it, stop calling it. */
export interface Pilot extends Actor {
  /**
   * Call this in place of `game.advance`. It lets time pass and presses keys in between. For several
   * pilots in one match, call `advanceTogether`.
   */
  advance(ms: number): void;
}

/** How often the pilot looks for a plan that was promised: about once a frame. */
const POLL_MS = 16;

/** Makes a pilot for a game. It has no timer or subscription of its own. */
export function createPilot(game: Game, options: PilotOptions = {}): Pilot {
  checkGame(game);
  const settings = resolveOptions(options);
  const { piecesPerSecond, onAction, onTarget, onPlan } = settings;
  const adviser = createAdviser(game, settings);
  let waitsFor: 'plan' | 'piece' | null = null;
  /** The actions still to come, as they apply to the piece `planned`. */
  let plan = NO_PLAN;
  let planned: FallingPiece | null = null;
  /** The game's counts as the pilot last left them. */
  let seen = { keys: -1, time: 0 };
  /** Game times of the next press, of the last plan, and of when the fall timer last restarted. */
  let dueAt = 0;
  let plannedAt = -1;
  let fallStartAt: number | null = null;
  const timeForPiece = piecesPerSecond ? createPacer(game, piecesPerSecond) : undefined;

  const isPlaying = (): boolean => game.getState().status === 'playing';

  function adopt(next: Plan): void {
    const isNewTarget = !isSameCells(plan.cells, next.cells);
    plan = next;
    if (isNewTarget) onTarget?.(next.cells);
  }

  /** Brings the plan up to date with the piece. Tells whether it still holds. */
  function keepsCourse(piece: FallingPiece): boolean {
    if (piece.id !== planned?.id) return false;
    plan = afterFalling(plan, piece.y - planned.y);
    planned = piece;
    return plan.actions.length > 0 && isOnCourse(game, piece, plan);
  }

  function waitFor(what: 'plan' | 'piece', until: number): void {
    waitsFor = what;
    dueAt = until;
    adopt(NO_PLAN);
  }

  /** Sets the time of the next press, after planning again if need be. */
  function schedule(): void {
    const { piece } = game.getState();
    const now = game.getTime();
    // A delay counts towards the time of the piece after it.
    const timeLeft = timeForPiece?.();
    if (!piece) {
      planned = null;
      // A paused game does not tell when its delay ends, so the pilot asks again once it plays.
      waitFor('piece', isPlaying() ? now + wholeMsUntilDue(game) : now);
      return;
    }
    waitsFor = null;
    const isFirstPress = !keepsCourse(piece);
    // A second plan in the same millisecond waits for the next, or planning could loop for ever.
    const minWait = isFirstPress && plannedAt === now ? 1 : 0;
    if (isFirstPress) {
      const advice = adviser.advise();
      if ('until' in advice) {
        waitFor('plan', advice.until);
        return;
      }
      planned = piece;
      plannedAt = now;
      adopt(advice);
      onPlan?.(advice);
    }
    const sinceFall = fallStartAt === null ? null : now - fallStartAt;
    const wait = plan.actions.length
      ? waitBefore(game, piece, plan, { isFirstPress, sinceFall, timeLeft })
      : beatOf(game);
    dueAt = now + Math.max(minWait, wait);
  }

  function press(piece: FallingPiece, action: Action): void {
    onAction?.(action);
    // The listener may have paused the game, or played in it.
    if (!isPlaying() || game.getState().piece !== piece) return;
    game.dispatch(action);
    const moved = game.getState().piece;
    const isNewPiece = moved?.id !== piece.id;
    if (isNewPiece || (action === 'softDrop' && moved?.y !== piece.y)) fallStartAt = game.getTime();
    plan = { actions: plan.actions.slice(1), cells: plan.cells };
    planned = isNewPiece && action !== 'hold' ? null : moved;
  }

  function takeTurn(): void {
    const { piece } = game.getState();
    if (!piece || piece.id !== planned?.id) {
      // The fall timer starts as a piece enters, and the pilot wakes from a delay in time to see that.
      fallStartAt = waitsFor === 'piece' && dueAt === game.getTime() ? dueAt : null;
      schedule();
      return;
    }
    // Unless the piece has moved by other means, the plan is played unchecked, whatever its actions.
    const isUntouched = piece === planned;
    const action = (isUntouched || keepsCourse(piece)) && plan.actions[0];
    if (action) press(piece, action);
    schedule();
  }

  /** Whether someone else has pressed a key or undone a move. Gravity is part of the plan. */
  function isDisturbed(): boolean {
    const { keys, time } = game.getStats();
    return keys !== seen.keys || time < seen.time;
  }

  function play(): void {
    game.markAssisted('bot');
    adviser.act();
    if (isDisturbed()) {
      fallStartAt = game.getTime() === 0 ? 0 : null;
      schedule();
    } else if (waitsFor === 'plan') schedule();
    while (isPlaying() && dueAt <= game.getTime()) takeTurn();
    seen = game.getStats();
  }

  const pilot: Pilot = {
    advance: (ms) => advanceTogether(game, [pilot], ms),
    timeUntilDue() {
      if (!isPlaying()) return Infinity;
      if (isDisturbed()) return 0;
      const untilPoll = waitsFor === 'plan' ? POLL_MS : Infinity;
      return Math.max(0, Math.min(dueAt - game.getTime(), untilPoll, adviser.timeUntilDue()));
    },
    act() {
      if (isPlaying()) play();
      if (game.getState().status === 'over') adopt(NO_PLAN);
    },
  };
  return pilot;
}
