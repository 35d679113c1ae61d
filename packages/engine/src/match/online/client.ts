// A refereed match as one player or spectator has it, with no socket or timer.
import { callEach } from '../../core/emitter';
import { freeze } from '../../core/freeze';
import { checkFunction, checkTimeStep, isRecord, withDefaults } from '../../core/options';
import { readTime } from '../../formats/entries';
import { attempt, ensure, type ReadFailure, refuse } from '../../formats/errors';
import { readInteger, readList, readNumber } from '../../formats/fields';
import { rulesFingerprint } from '../../formats/fingerprints';
import { format2 } from '../../formats/format-2';
import { MAX_PLAYERS } from '../../formats/limits';
import { ownRules, type ReadOptions } from '../../formats/rule-lookup';
import { readSettings } from '../../formats/summary';
import type { Clock } from '../../game/advance-together';
import type { Game } from '../../game/game';
import { createNotifier } from '../../game/notifier';
import type { GameSettings } from '../../game/settings';
import type { GameView } from '../../replay/follow';
import type { Action, RuleSet } from '../../rules/rule-set';
import type { MatchState } from '../match';
import { mapPlayers, type PerPlayer, perPlayer, winnerOf } from '../result';
import type { RefereeMessage, Report, SyncMessage, UpdateMessage } from './messages';
import { OtherBoard } from './other-board';
import { OwnBoard, type Send } from './own-board';

/** The options of `joinMatch`. */
export interface JoinOptions extends ReadOptions {
  /** Passes a report on to the referee. A spectator needs none. */
  readonly send?: ((report: Report) => void) | undefined;
}

/** Something that happened in a remote match. Later releases may add types. */
export type RemoteMatchEvent =
  /** The referee played the player's board on without them, and it has jumped to that position. */
  { readonly type: 'takeover' } | { readonly type: 'matchOver'; readonly winner: number | null };

/** A match that a referee runs. `advance` it by real time, also before each `receive` and each input. */
export interface RemoteMatch extends Clock {
  readonly ok: true;
  /** The player's index into `boards`; `null` for a spectator. */
  readonly side: number | null;
  /** Give it the player's inputs. Its `advance` is the match's, `end` resigns, and it cannot pause. */
  readonly game: Game | null;
  /** Every board, `game` among them. The others are shown about half a second late. */
  readonly boards: PerPlayer<GameView>;
  /** Takes the referee's next message. No message makes it throw. */
  receive(message: unknown): { readonly ok: true } | ReadFailure;
  /** The room's clock in milliseconds, as far as it is known here. It is below 0 during the countdown. */
  getTime(): number;
  /** What the referee has found. The same object until something changes. */
  getState(): MatchState;
  /** The referee's replay; `null` until the match is over. */
  getReplay(): string | null;
  /** Calls `listener` after each call that changed the state. Returns its unsubscribe. */
  subscribe(listener: (state: MatchState) => void): () => void;
  /** Calls `listener` for each event, in order. Returns its unsubscribe. */
  onEvent(listener: (event: RemoteMatchEvent) => void): () => void;
}

function readGame({ type, game }: SyncMessage, own: readonly RuleSet[]): GameSettings {
  ensure(type === 'sync' && isRecord(game), 'type');
  const settings = readSettings(game, format2.settings, { own }, true);
  if (game.rulesPrint !== rulesFingerprint(settings.rules)) {
    refuse('unknownRules', `The referee has other rules under the id "${settings.rules.id}".`);
  }
  return settings;
}

type Board = OwnBoard | OtherBoard;

function stateOf(places: readonly (number | null)[], isOver: boolean): MatchState {
  const status = isOver ? 'over' : 'playing';
  const copy = freeze([...places]) as unknown as MatchState['places'];
  return freeze({ status, winner: isOver ? winnerOf(places) : null, places: copy });
}

/** The player's game, on the match's clock. It takes no key before the countdown is over. */
function bindGame(game: Game, match: RemoteMatch): void {
  const afterCountdown = (input: Game['press']) => (action: Action) => {
    if (match.getTime() >= 0) input(action);
  };
  Object.assign(game, {
    clock: match,
    advance: match.advance,
    timeUntilDue: match.timeUntilDue,
    dispatch: afterCountdown(game.dispatch),
    press: afterCountdown(game.press),
    pause() {},
    resume() {},
  });
}

function startMatch(first: SyncMessage, settings: GameSettings, send: Send): RemoteMatch {
  const players = readList(first.boards, 'boards', 2, MAX_PLAYERS).length;
  const side = first.own ? readInteger(first.own.side, 'side', 0, players - 1) : null;
  const boards = perPlayer(
    players,
    (index): Board => (index === side ? new OwnBoard(settings, send) : new OtherBoard(settings)),
  );
  const own = boards.find((board) => board instanceof OwnBoard);
  const others = boards.filter((board) => board instanceof OtherBoard);
  const pending: { events: RemoteMatchEvent[] | null } = { events: null };
  const notifier = createNotifier(pending, () => state);
  const notifies = [...boards, notifier].map(({ notify }) => notify);
  let state = stateOf([], false);
  let time = -Infinity;
  let replay: string | null = null;

  function sync(message: SyncMessage): void {
    readList(message.boards, 'boards', players);
    const now = readNumber(message.time, 'time');
    time = Math.max(time, now);
    const playing = message.replay ? undefined : message.own;
    for (const [index, log] of message.boards.entries()) {
      const board = boards[index] as Board;
      if (!board.sync(log, playing) || !playing) continue;
      // This device's clock may be what went wrong.
      time = now;
      pending.events?.push({ type: 'takeover' });
    }
    replay = message.replay ?? null;
    state = stateOf(readList(message.places, 'places', players) as [], !!replay);
    if (replay) pending.events?.push({ type: 'matchOver', winner: state.winner });
  }

  function update({ time: now, boards: news, places }: UpdateMessage): void {
    // A message is never early, so the room's clock is at least where it says.
    time = Math.max(time, readNumber(now, 'time'));
    for (const [index, from, until, ...entries] of news) {
      const board = boards[index];
      if (board instanceof OtherBoard) board.add({ from, entries, time: readTime(until, 'time') });
    }
    if (places) state = stateOf(readList(places, 'places', players) as [], false);
  }

  function take(message: RefereeMessage): void {
    ensure(isRecord(message), 'message');
    if (message.type === 'sync') sync(message);
    else if (message.type === 'update') update(message);
    else if (message.type === 'garbage') own?.addGarbage(message);
    else refuse('newerVersion', 'The referee has sent a message that needs a newer Minofall.');
  }

  function advance(ms: number): void {
    checkTimeStep(ms);
    if (!replay) {
      time += ms;
      own?.advanceTo(time, ms);
      for (const board of others) board.advance(ms);
    }
    callEach(notifies, (notify) => notify());
  }

  const match: RemoteMatch = {
    ok: true,
    side,
    game: own?.view ?? null,
    boards: mapPlayers(boards, ({ view }) => view),
    advance,
    timeUntilDue() {
      if (replay) return Infinity;
      const waits = others.map((board) => board.timeUntilDue());
      return Math.min(time < 0 ? -time : Infinity, own?.timeUntilDue(time) ?? Infinity, ...waits);
    },
    receive(message) {
      const failure = replay
        ? undefined
        : attempt(() => take(message as RefereeMessage), 'message');
      advance(0);
      return failure ?? { ok: true };
    },
    getTime: () => time,
    getState: () => state,
    getReplay: () => replay,
    subscribe: notifier.subscribe,
    onEvent: notifier.onEvent,
  };
  if (own) bindGame(own.view, match);
  sync(first);
  advance(0);
  return match;
}

/**
 * Follows a match from the referee's `welcome`. A bad option throws, but no message does: a match
 * of rules that are not built in is refused as `unknownRules`, unless they are in `rules`.
 */
export function joinMatch(welcome: unknown, options: JoinOptions = {}): RemoteMatch | ReadFailure {
  const defaults: JoinOptions = { send: undefined, rules: undefined };
  const { send = () => {}, rules } = withDefaults('the options of joinMatch', options, defaults);
  checkFunction('send', send);
  const own = ownRules({ rules });
  return attempt(() => {
    ensure(isRecord(welcome), 'message');
    const first = welcome as unknown as SyncMessage;
    return startMatch(first, readGame(first, own), send);
  }, 'message');
}
