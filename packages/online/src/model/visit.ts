// The player's way into and out of rooms.
import type { GameOffer, RoomState } from '@minofall/engine/internal';
import {
  type Cleanup,
  createStore,
  type ReadonlyStore,
  type Runtime,
  windowOf,
} from '@minofall/react/internal';
import type { Connection, ConnectionState, Entry } from '../connection/connection';
import type { RootOptions, TetrisOnlineError } from '../options';
import { localGameOf, playableGames } from './offers';
import { ownPlayer } from './room';
import { codeInAddress, codeInText } from './room-link';

export interface VisitState extends Omit<ConnectionState, 'error'> {
  /** It stays until the player has dealt with it. */
  readonly error: TetrisOnlineError | null;
  /** When the room's next round begins by itself, by `performance.now()`. */
  readonly startsAt: number | null;
  /** What is in the menu. The name is `undefined` until the player types one. */
  readonly typedName: string | undefined;
  readonly typedCode: string;
  readonly chosenGame: string | undefined;
}

type MenuFields = Pick<VisitState, 'typedName' | 'typedCode' | 'chosenGame'>;

export interface Visit extends ReadonlyStore<VisitState> {
  fillIn(fields: Partial<MenuFields>): void;
  enter(entry: Entry): void;
  /** Does again what has failed. */
  retry(): void;
  /** Gives up any seat, and goes back to the menu. */
  leave(): void;
  /** Gives up any seat, and says why. */
  fail(error: TetrisOnlineError): void;
  /** Returns to a kept seat, or else goes where `join` or the page's address says. */
  open(runtime: Runtime<RootOptions>, root: HTMLElement): Cleanup;
}

/** The card that stands in for the start screen. */
export function pageOf({
  error,
  room,
  status,
}: VisitState): 'problem' | 'room' | 'joining' | 'menu' {
  if (error) return 'problem';
  if (room) return 'room';
  return status === 'outside' ? 'menu' : 'joining';
}

function lackOfRules({ rules }: GameOffer): TetrisOnlineError {
  const message = `The game has custom rules, "${rules}". Pass them as the rules prop.`;
  return { code: 'unknownRules', message };
}

function filledIn(entry: Entry, game: string | undefined): Entry {
  if (entry.kind === 'quick' || entry.kind === 'make') return { ...entry, game };
  return entry.code ? { ...entry, code: codeInText(entry.code) } : entry;
}

/** The way back into a private room, as a player or as a spectator. */
function entryTo(room: RoomState): Entry {
  return { kind: room.isWaiting || ownPlayer(room) ? 'join' : 'watch', code: room.code };
}

/** The game of the room, or else the one that a new room would have. */
export function offerOf(
  { games, room, chosenGame }: VisitState,
  { gameName, ownRules }: Pick<RootOptions, 'gameName' | 'ownRules'>,
): GameOffer | undefined {
  const wanted = room?.game ?? gameName ?? chosenGame;
  return games?.find(({ name }) => name === wanted) ?? playableGames(games, ownRules)[0];
}

/** The name that the site remembers, unless the host keeps the player's settings from applying. */
export function rememberedName(
  { config, storedSettings }: Runtime,
  { name } = storedSettings.get().stored,
): string {
  return (config.get().settingGroups && name) || '';
}

export function createVisit(connection: Connection, join: RootOptions['join']): Visit {
  const store = createStore<VisitState>({
    status: join ? 'joining' : 'outside',
    games: null,
    room: null,
    error: null,
    startsAt: null,
    typedName: undefined,
    typedCode: '',
    chosenGame: undefined,
  });
  let runtime: Runtime<RootOptions>;
  /** An entry waits for the list of games, and for the seat from before a reload to be found gone. */
  let waiting: Entry | undefined;
  let isResuming = false;
  let lastEntry: Entry | undefined;
  let lastError: ConnectionState['error'] = null;

  function report(error: TetrisOnlineError): void {
    store.set({ error });
    runtime.config.newestProps().onError?.(error);
  }

  function leave(): void {
    waiting = undefined;
    isResuming = false;
    // After an error the server may have started again, with other games.
    const { games, error } = store.get();
    store.set({ error: null });
    connection.leave();
    if (!games || error) connection.loadGames();
    follow();
  }

  function fail(error: TetrisOnlineError): void {
    leave();
    report(error);
  }

  function enterNow(entry: Entry): void {
    const props = runtime.config.newestProps();
    const { typedName } = store.get();
    const name = (props.name ?? typedName ?? rememberedName(runtime)).trim();
    const game = props.gameName ?? offerOf(store.get(), props)?.name;

    waiting = undefined;
    lastEntry = entry;
    if (typedName !== undefined && runtime.config.get().settingGroups)
      runtime.settingsStorage?.amend({ name });
    connection.enter(filledIn(entry, game), { name, token: props.token });
  }

  function enter(entry: Entry): void {
    waiting = entry;
    store.set({ error: null });
    if (!connection.get().games) connection.loadGames();
    follow();
  }

  /** Copies the connection's state, and then reports its error or goes on with an entry. */
  function follow(): void {
    const { status, games, room, error } = connection.get();
    const isNewError = !!error && error !== lastError && error.code !== store.get().error?.code;
    // A seat that has gone is no news to a player who is on the way to another room.
    const isExpected =
      isResuming && !!waiting && (error?.code === 'roomLost' || error?.code === 'seatInUse');
    lastError = error;
    if (isResuming && room) waiting = undefined;
    if (room || status === 'outside') isResuming = false;
    if (room?.kind === 'quick') lastEntry ??= { kind: 'quick' };
    else if (room) lastEntry = entryTo(room);
    const startsIn = room?.startsIn ?? null;
    store.set({
      status: waiting && status === 'outside' ? 'joining' : status,
      games,
      room,
      ...(room && !store.get().room && { error: null }),
      ...(room !== store.get().room && {
        startsAt: startsIn === null ? null : performance.now() + startsIn,
      }),
    });
    // In a room, only the list of games can have failed, and play goes on without it.
    if (isNewError && !isExpected && !room) report(error);
    else if (games && !store.get().error) goOn(games);
  }

  /** Makes the entry that is waiting, unless this page lacks the rules of the game. */
  function goOn(games: readonly GameOffer[]): void {
    const props = runtime.config.newestProps();
    const offer = offerOf(store.get(), props) ?? games[0];
    if (offer && !localGameOf(offer, props.ownRules)) {
      waiting = undefined;
      // The error goes first, since leaving changes the connection's state, which comes back here.
      report(lackOfRules(offer));
      connection.leave();
    } else if (waiting && !isResuming) enterNow(waiting);
  }

  function open(given: Runtime<RootOptions>, root: HTMLElement): Cleanup {
    runtime = given;
    const code = join || codeInAddress(windowOf(root).location.href);
    if (join === 'quick') waiting = { kind: 'quick' };
    else if (code) waiting = { kind: 'join', code };
    store.set({ error: null, ...(waiting?.kind === 'join' && { typedCode: code }) });
    connection.loadGames();
    isResuming = connection.resume();
    const unsubscribe = connection.subscribe(follow);
    follow();
    // A reload runs no cleanup, and so keeps the seat.
    return () => {
      unsubscribe();
      connection.leave();
      store.set({ status: 'outside', room: null });
    };
  }

  function retry(): void {
    const entry = waiting ?? lastEntry;
    if (entry) enter(entry);
    else leave();
  }

  return { ...store, fillIn: store.set, enter, retry, leave, fail, open };
}
