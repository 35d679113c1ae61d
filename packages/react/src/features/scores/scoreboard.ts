import type { Game, GameOverEvent } from '@minofall/engine';
import { type Cleanup, combine, windowOf } from '../../runtime/dom';
import type { Notices } from '../../runtime/notices';
import type { TetrisOptions } from '../../runtime/options';
import type { TetrisScore } from '../../runtime/score-source';
import type { Seat } from '../../runtime/seat';
import type { SeatEvent } from '../../runtime/seat-state';
import { gameOptionsOf } from '../../runtime/setup';
import { createStore, onChange, type ReadonlyStore } from '../../runtime/store';
import type { Entry, EntryStatus, ScoreKeeper, Table } from './keeper';
import { outboxKey } from './outbox';
import { isSameRow, tidyName } from './rows';
import { tableName } from './score-book';
import { createSourceKeeper } from './source-keeper';
import { createStorageKeeper } from './storage-keeper';

export interface ScoreboardState extends Table {
  /** The name of the table that the rows are from. It is empty while none is on screen. */
  readonly table: string;
  /** The row that the last game earned, with its name as it is being typed. */
  readonly entry: {
    readonly row: TetrisScore;
    readonly status: EntryStatus;
    readonly reason: string | undefined;
    readonly canReopen: boolean;
  } | null;
}

export const NO_TABLE: Table = {
  status: 'loading',
  rows: [],
  hasUnsent: false,
  hasUnstored: false,
};

export const isNaming = ({ entry }: ScoreboardState): boolean => entry?.status === 'naming';

/** The table of the game in play, or of the next one. */
export function tableOf({ game, state, preferences }: Seat): string {
  const { props, settings } = preferences.get();
  const { pace, gravity } = game?.settings ?? settings;
  const { rules, goal, limit } = state.get();
  // The state has the goal and the limit in one fixed form, however the host wrote them.
  const ending = { goal: goal ?? undefined, limit: limit ?? undefined };
  return tableName(rules, { ...gameOptionsOf(game, props), pace, gravity, ...ending });
}

/** A game with a goal counts only if it was won. No game counts if the player had help or a rival. */
function rowFor(game: Game, { reason, score, lines, level }: GameOverEvent): TetrisScore | null {
  if (game.getAssists().length || game.settings.garbage) return null;
  const row = { name: '', score, lines, level, date: new Date().toISOString() };
  if (game.settings.goal) return reason === 'won' ? { ...row, time: game.getTime() } : null;
  return score > 0 ? row : null;
}

/** Ranks the games of one seat, and holds the table that its parts show. */
class Scoreboard {
  readonly #seat: Seat;
  readonly #state = createStore<ScoreboardState>({ ...NO_TABLE, table: '', entry: null });
  #keeper: ScoreKeeper | undefined;
  /** Identifies the keeper's score source. It is `undefined` for storage. */
  #sourceKey: string | undefined;
  #entry: Entry | null = null;
  /** The name on show. One that was only offered is not the entry's until it is submitted. */
  #typedName = '';
  #isOnlyOffered = false;
  /** The table on screen, and how many parts show it. */
  #table = '';
  #watchers = 0;

  constructor(seat: Seat) {
    this.#seat = seat;
    seat.events.subscribe((event) => this.#follow(event));
  }

  get state(): ReadonlyStore<ScoreboardState> {
    return this.#state;
  }

  connect(root: HTMLElement, notices?: Notices): Cleanup {
    let disconnect: Cleanup | undefined;
    // The table tells of the entry that it shows. Any other needs a notice.
    const tellRefusal = (id: string, reason: string): void => {
      if (id !== this.#entry?.row.id) notices?.tell('earlierScoreRefused', reason);
    };
    const connectTo = (keeper: ScoreKeeper): void => {
      disconnect?.();
      disconnect = combine(
        keeper.subscribe(() => this.#publish()),
        keeper.connect(windowOf(root), tellRefusal),
      );
      this.#open();
    };
    connectTo(this.#currentKeeper());
    return combine(
      onChange(this.#seat.preferences, () => this.#currentKeeper(), connectTo),
      this.#seat.events.subscribe(({ type }) => {
        if (type === 'start') notices?.clear('earlierScoreRefused');
      }),
      () => disconnect?.(),
    );
  }

  /** Keeps `state` filled with this table, until the cleanup. */
  watch(table: string): Cleanup {
    const isNew = !this.#watchers || table !== this.#table;
    this.#watchers++;
    this.#table = table;
    if (isNew) this.#open();
    return () => void this.#watchers--;
  }

  readonly setName = (name: string): void => {
    if (this.#entry?.status() !== 'naming') return;
    if (name === this.#typedName && !this.#isOnlyOffered) return;
    this.#typedName = name;
    this.#isOnlyOffered = false;
    this.#entry.rename(name);
    this.#publish();
  };

  /** Shows the name that was last confirmed for the same source, unless the entry has one. */
  offerName(): void {
    if (this.#entry?.status() !== 'naming' || this.#typedName) return;
    const { name = '', sourceNames } = this.#seat.preferences.profile.get().profile;
    const { sourceId } = this.#entry;
    this.#typedName = sourceId ? (new Map(sourceNames).get(sourceId) ?? '') : name;
    this.#isOnlyOffered = true;
    this.#publish();
  }

  /** Submits the entry, and keeps its name to offer next time. */
  readonly confirmName = (): void => {
    const { profile } = this.#seat.preferences;
    const name = tidyName(this.#typedName);
    const sourceId = this.#entry?.sourceId;
    const names = new Map(profile.get().profile.sourceNames);
    profile.amend(
      sourceId ? { sourceNames: [...names.set(sourceId, name)] } : { name: name || undefined },
    );
    this.submit();
  };

  readonly submit = (): void => {
    if (this.#entry?.status() !== 'naming') return;
    this.setName(this.#typedName);
    this.#entry.submit();
    this.#publish();
  };

  readonly editName = (): void => {
    this.#entry?.reopen?.();
    this.#publish();
  };

  readonly retry = (): void => this.#currentKeeper().retry(this.#table);

  /** A source that is replaced keeps its last props, so that its entries still go to it. */
  #currentKeeper(): ScoreKeeper {
    const { preferences } = this.#seat;
    const keyOf = (props: TetrisOptions): string | undefined =>
      props.scoreSource && outboxKey(props);
    let props = preferences.newestProps();
    const key = keyOf(props);
    if (this.#keeper && this.#sourceKey === key) return this.#keeper;
    function lastProps(): TetrisOptions {
      if (keyOf(preferences.newestProps()) === key) props = preferences.newestProps();
      return props;
    }
    this.#sourceKey = key;
    this.#keeper = key ? createSourceKeeper(lastProps) : createStorageKeeper(preferences);
    return this.#keeper;
  }

  #follow(event: SeatEvent): void {
    const { game, preferences } = this.#seat;
    if (['start', 'quit', 'undo'].includes(event.type) && this.#entry) {
      this.#entry.submit();
      this.#setEntry(null);
    }
    if (preferences.newestProps().highScores === false || !game) return;
    const row = event.type === 'gameOver' && rowFor(game, event);
    if (row) this.#setEntry(this.#currentKeeper().add(tableOf(this.#seat), row, game));
  }

  #setEntry(entry: Entry | null): void {
    this.#entry = entry;
    this.#typedName = '';
    this.#isOnlyOffered = false;
    this.#publish();
  }

  #open(): void {
    if (this.#watchers) this.#currentKeeper().open(this.#table);
    this.#publish();
  }

  #publish(): void {
    const table = this.#watchers ? this.#table : '';
    const entry = this.#entry && {
      row: { ...this.#entry.row, name: this.#typedName },
      status: this.#entry.status(),
      reason: this.#entry.reason?.(),
      canReopen: !!this.#entry.reopen && this.#entry.status() !== 'naming',
    };
    const known = table ? this.#currentKeeper().read(table) : NO_TABLE;
    // The player's row shows the name that is in the field.
    const rows = known.rows.map((row) =>
      entry?.status === 'naming' && isSameRow(row, entry.row)
        ? { ...row, name: tidyName(entry.row.name) }
        : row,
    );
    this.#state.set({ ...known, rows, table, entry });
  }
}

const scoreboards = /* @__PURE__ */ new WeakMap<Seat, Scoreboard>();

/** A seat's games are ranked from the first call on. */
export function scoreboardOf(seat: Seat): Scoreboard {
  const scoreboard = scoreboards.get(seat) ?? new Scoreboard(seat);
  scoreboards.set(seat, scoreboard);
  return scoreboard;
}
