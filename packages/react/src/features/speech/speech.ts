import type { Action } from '@minofall/engine';
import { nameFeats } from '../../languages/feats';
import { nameGoal, nameOutcome } from '../../languages/goals';
import { formatExactTime } from '../../languages/time';
import { translate } from '../../languages/translate';
import type { TetrisCommand } from '../../runtime/commands';
import { type Cleanup, combine } from '../../runtime/dom';
import { isBoardHidden, isTimed } from '../../runtime/goals';
import type { Runtime } from '../../runtime/runtime';
import { formatRanked, nameMargin } from '../../runtime/scores/margin';
import type { Standing } from '../../runtime/scores/scoreboard';
import { liveStatsOf, type RuntimeEvent } from '../../runtime/state';
import { createAnnouncer } from './announcer';
import { BoardReader } from './board-reader';
import {
  describeFigures,
  describeMove,
  describePosition,
  describePreviews,
  type MoveKind,
} from './descriptions';
import { type SpeechLabels, speechStrings } from './strings';

/** A piece that spawns this soon after the last one named is skipped, so that speech keeps up. */
const PIECE_GAP_MS = 500;

/** After these the piece is another one, or is gone. */
const PIECE_CHANGES: readonly RuntimeEvent['type'][] = ['start', 'lock', 'spawn', 'undo', 'redo'];

type Refusal = 'cannotMove' | 'cannotTurn' | 'cannotHold';

/** What is said of an action that was tried, and changed nothing. */
const REFUSALS: Partial<Record<Action, Refusal>> = {
  left: 'cannotMove',
  right: 'cannotMove',
  softDrop: 'cannotMove',
  rotateCw: 'cannotTurn',
  rotateCcw: 'cannotTurn',
  rotate180: 'cannotTurn',
  hold: 'cannotHold',
};

function moveKindOf(event: RuntimeEvent): MoveKind | undefined {
  if (event.type === 'rotate') return 'rotate';
  if (event.type === 'move') return event.action === 'softDrop' ? 'softDrop' : 'shift';
  return undefined;
}

/** Only a game in step mode, or a slowed one, leaves a person time to hear each move. */
function speaksMoves({ game, isPersonPlaying }: Runtime): boolean {
  return isPersonPlaying && !!game && (!game.settings.gravity || game.settings.pace < 1);
}

function nameStanding(labels: SpeechLabels, standing: Standing): string[] {
  const { previousBest, margin } = standing;
  const words = nameMargin(labels, standing);
  if (!words || !previousBest) return [];
  if (!margin) return [words];
  return margin > 0
    ? [labels.newBest, words]
    : [words, labels.best(formatRanked(previousBest, labels.locale))];
}

/** Returns the sentences for an event. It may keep, replace or add to the `usual` ones. */
export type Rewording = (event: RuntimeEvent, usual: string[], runtime: Runtime) => string[];

/** Speaks a game through a live region: one message for all that one move brought about. */
export function speakGame(
  runtime: Runtime,
  region: HTMLElement,
  reword: Rewording = (_, usual) => usual,
): Cleanup {
  const announcer = createAnnouncer(region);
  const reader = new BoardReader();
  let pending: string[] = [];
  /** Of the moves that a held key makes at once, only the last is spoken. */
  let lastMove: MoveKind | undefined;
  /** The last action's, if it was refused. */
  let refusal: Refusal | undefined;
  let pieceNamedAt = -Infinity;

  const currentLabels = (): SpeechLabels => translate(speechStrings, runtime.config.get().props);

  function wordsFor(event: RuntimeEvent): string[] {
    const { game, config, seat } = runtime;
    const labels = currentLabels();
    const state = seat.state.get();
    const isHidden = isBoardHidden(state, config.get().props.hideWhenPaused);

    function namePiece(name: string | undefined): string[] {
      if (!name || !game || config.get().mode === 'auto') return [];
      if (game.settings.gravity && game.getTime() - pieceNamedAt < PIECE_GAP_MS) return [];
      pieceNamedAt = game.getTime();
      return [labels.piece(name)];
    }

    /** The number of the countdown, or after it, the piece that play begins with. */
    function nameOpening(): string[] {
      pieceNamedAt = -Infinity;
      if (isHidden) return [];
      return state.countdown ? [`${state.countdown}`] : namePiece(state.piece?.name);
    }

    function answer(command: TetrisCommand): string[] {
      if (command === 'readRow') return [isHidden ? labels.paused : reader.nextRow(labels, state)];
      if (command === 'readColumn')
        return [isHidden ? labels.paused : reader.nextColumn(labels, state)];
      if (command !== 'describe') return [];
      const figures = describeFigures(labels, state, liveStatsOf(seat.source));
      if (isHidden) return [labels.paused, ...figures];
      return [...describePosition(labels, state), ...describePreviews(labels, state), ...figures];
    }

    switch (event.type) {
      case 'start':
        if (state.status !== 'playing') return state.status === 'paused' ? [labels.paused] : [];
        return [...nameGoal(labels, state.goal, state.limit), ...nameOpening()];
      case 'countdown':
        return event.count ? nameOpening() : [labels.go, ...nameOpening()];
      case 'undo':
      case 'redo':
        return [labels[event.type], ...nameOpening()];
      case 'spawn':
        return namePiece(event.piece.name);
      case 'lock':
        return nameFeats(labels, event);
      case 'lineClear':
        return [labels.rowsCleared(event.count, event.points - (event.piecePoints ?? 0))];
      case 'stackReset':
        return [labels.spokenTopOut, labels.stackReset];
      case 'levelChange':
        return [`${labels[state.rules.levelName]} ${event.level}`];
      case 'pause':
        // A pause that shows no screen is meant to go unnoticed.
        return runtime.view.get().screen ? [labels.paused] : [];
      case 'resume':
        return [labels.resumed];
      case 'gameOver':
        return [
          nameOutcome(labels, event.reason),
          ...(event.reason === 'won' && isTimed(state)
            ? [formatExactTime(liveStatsOf(seat.source).time, labels.locale)]
            : []),
          labels.result(event.score, event.lines),
          ...nameStanding(labels, runtime.scoreboard.state.get().standing),
        ];
      case 'command':
        return answer(event.command);
      default:
        return [];
    }
  }

  function speak(): void {
    const labels = currentLabels();
    if (lastMove) pending.push(...describeMove(labels, runtime.state.get(), lastMove));
    if (refusal) pending.push(labels[refusal]);
    if (pending.length) announcer.say(pending.join('. '));
    pending = [];
    lastMove = undefined;
    refusal = undefined;
  }

  function hear(event: RuntimeEvent): void {
    if (runtime.config.get().isUnattended) return;
    const move = moveKindOf(event);
    const isNewPiece = PIECE_CHANGES.includes(event.type);
    if (move || isNewPiece) reader.rewind();
    if (move || isNewPiece || event.type === 'hold') refusal = undefined;
    if (event.type === 'refusal' && speaksMoves(runtime)) refusal = REFUSALS[event.action];
    if (isNewPiece || event.type === 'command') lastMove = undefined;
    if (move && speaksMoves(runtime)) lastMove = move;
    pending.push(...reword(event, wordsFor(event), runtime));
    if (pending.length || lastMove || refusal) queueMicrotask(speak);
  }

  // A game may have started before this began to listen.
  hear({ type: 'start', isRestored: false });
  return combine(announcer.stop, runtime.events.subscribe(hear));
}
