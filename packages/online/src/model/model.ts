// The state of one mounted `<TetrisOnline>`, and what the player can do with it.
import {
  type Cleanup,
  type Connect,
  combine,
  createStore,
  focusQuietly,
  hasFocus,
  onChange,
  type ReadonlyStore,
  type Runtime,
  type RuntimeEvent,
  type Store,
} from '@minofall/react/internal';
import { createConnection } from '../connection/colyseus';
import type { Connection } from '../connection/connection';
import type { OnlineOptions, RootOptions } from '../options';
import { onEscape } from './escape';
import { canGiveName, isInSeries, ownPlayer } from './room';
import { followRounds } from './rounds';
import { createSeatStorage } from './seat-storage';
import { onceSettled } from './settled';
import { NO_SHOW, type Show } from './show';
import { createVisit, pageOf, type Visit } from './visit';
import { createWarmUp, type WarmUp } from './warm-up';

export interface OnlineModel {
  readonly visit: Visit;
  readonly show: ReadonlyStore<Show>;
  /** Whether the player is being asked if they really mean to leave. */
  readonly question: Store<{ readonly isOpen: boolean }>;
  readonly send: Connection['send'];
  /** Does what the main button of the screen is for. */
  proceed(): void;
  /** Goes from a result, or from the match against the bot, to the room's screen. */
  showRoom(): void;
  /** Leaves the match against the bot, or the room. In a series that it would lose, it asks first. */
  leave(): void;
  attach(runtime: Runtime<RootOptions>): Connect;
}

export function createModel({ server, join }: OnlineOptions): OnlineModel {
  const seats = createSeatStorage(server);
  const connection = createConnection(server, seats);
  const visit = createVisit(connection, join);
  const show = createStore(NO_SHOW);
  const question = createStore({ isOpen: false });
  let runtime: Runtime<RootOptions>;
  let warmUp: WarmUp;
  /** True while `showRoom` quits the game, which must not leave the room as other quits do. */
  let isShowingRoom = false;
  /** The code of the room that the player has left only to come back, ready, under a name. */
  let readyIn: string | undefined;

  function showRoom(): void {
    warmUp.cancel();
    isShowingRoom = true;
    if (runtime.view.get().status !== 'ready') runtime.quit();
    isShowingRoom = false;
    show.set(NO_SHOW);
  }

  function changeRoom(code: string | undefined): void {
    if (code && code === readyIn) connection.send('ready', true);
    if (code) readyIn = undefined;
    const hadBoard = !!runtime.game;
    showRoom();
    // An error is reported just after its room has gone.
    queueMicrotask(() => hadBoard && visit.get().error && runtime.events.emit({ type: 'cutOff' }));
  }

  function proceed(): void {
    const { room, typedName } = visit.get();
    const player = ownPlayer(room);
    if (pageOf(visit.get()) === 'menu') visit.enter({ kind: 'quick' });
    if (!player || !room || room.phase === 'round' || runtime.view.get().status === 'playing')
      return;
    const isQuick = room.kind === 'quick';
    if (isQuick && player.isReady && !show.get().round) warmUp.start();
    else if (!player.isReady && canGiveName(room) && typedName?.trim()) {
      readyIn = room.code;
      visit.enter({ kind: 'join', code: room.code });
    } else connection.send('ready', !player.isReady);
    // The room's screen offers the bot to one who is left to wait alone.
    if (isQuick && room.players.length < 2 && show.get().round) showRoom();
  }

  function leave(): void {
    const { room } = visit.get();
    if (runtime.game && !show.get().round) showRoom();
    else if (room && isInSeries(room)) question.set({ isOpen: true });
    else visit.leave();
  }

  /** Returns whether Esc had a use. A spectator's is left to the page. */
  function takeEscape(): boolean {
    if (question.get().isOpen) question.set({ isOpen: false });
    else if (runtime.isPersonPlaying) leave();
    else return false;
    return true;
  }

  /** A card that goes would take focus with it. The next one takes it from the root. */
  function keepFocus(): void {
    const root = runtime.root.current;
    if (root && hasFocus(root) && !runtime.subscreen.get().name) focusQuietly(root);
  }

  function hear({ type }: RuntimeEvent): void {
    if (type === 'startWanted') proceed();
    if (type === 'start') warmUp.cancel();
    if (type === 'quit' && !isShowingRoom) visit.leave();
  }

  function connect(given: Runtime<RootOptions>, root: HTMLElement): Cleanup {
    runtime = given;
    warmUp = createWarmUp(runtime, show);
    return combine(
      runtime.events.subscribe(hear),
      onChange(visit, pageOf, keepFocus),
      onChange(visit, ({ room }) => room?.code, changeRoom),
      onChange(
        visit,
        ({ room }) => !!room && isInSeries(room),
        () => question.set({ isOpen: false }),
      ),
      onEscape(runtime, root, takeEscape),
      followRounds(runtime, connection, visit, show),
      seats.claim(),
      visit.open(runtime, root),
      warmUp.cancel,
    );
  }

  /** StrictMode attaches a second runtime that it never mounts, so nothing else is done before a mount. */
  function attach(given: Runtime<RootOptions>): Connect {
    // Only the room starts rounds.
    given.starter.hold();
    return onceSettled((root) => connect(given, root));
  }

  return { visit, show, question, send: connection.send, proceed, showRoom, leave, attach };
}
