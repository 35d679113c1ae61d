import type { Game, GameOverEvent } from '@minofall/engine';
import { type Cleanup, combine, windowOf } from '../../runtime/dom';
import { gameOptionsOf } from '../../runtime/next-game';
import type { Runtime } from '../../runtime/runtime';
import { isSameRow, tidyName } from '../../runtime/scores/rows';
import { NO_TABLE, type Scoreboard, type ScoreboardState } from '../../runtime/scores/scoreboard';
import type { TetrisScore } from '../../runtime/scores/source';
import type { RuntimeEvent } from '../../runtime/state';
import { createStore, onChange, type ReadonlyStore } from '../../runtime/store';
import type { Entry, ScoreKeeper } from './keeper';
import type { ScoresOptions, ScoresProps } from './options';
import { outboxKey } from './outbox';
import { tableName } from './score-book';
import { createSourceKeeper } from './source-keeper';
import { createStorageKeeper } from './storage-keeper';

/** The table of the game in play, or of the next one. */
function tableOf({ game, state, config }: Runtime): string {
  const { props, settings } = config.get();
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

/** Ranks the games of one root, and holds the table that its parts show. */
export class RankingScoreboard implements Scoreboard {
  readonly #runtime: Runtime<ScoresProps>;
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

  constructor(runtime: Runtime<ScoresProps>) {
    this.#runtime = runtime;
    runtime.events.subscribe((event) => this.#follow(event));
  }

  get state(): ReadonlyStore<ScoreboardState> {
    return this.#state;
  }

  currentTable(): string {
    return tableOf(this.#runtime);
  }

  connect(root: HTMLElement): Cleanup {
    const { config, notices } = this.#runtime;
    const open = (): void => this.#open();
    let disconnect: Cleanup | undefined;
    // The table tells of the entry that it shows. Any other needs a notice.
    const tellRefusal = (id: string, reason: string): void => {
      if (id !== this.#entry?.row.id) notices.tell('earlierScoreRefused', reason);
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
      onChange(config, () => this.#currentKeeper(), connectTo),
      onChange(config, ({ props }) => !props.scoreSource && props.storage, open),
      onChange(config, ({ props }) => props.scoresKey, open),
      this.#runtime.events.subscribe(({ type }) => {
        if (type === 'start') notices.clear('earlierScoreRefused');
      }),
      () => disconnect?.(),
    );
  }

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

  offerName(): void {
    if (this.#entry?.status() !== 'naming' || this.#typedName) return;
    const { name = '', sourceNames } = this.#runtime.storedSettings.get().stored;
    const { sourceId } = this.#entry;
    this.#typedName = sourceId ? (new Map(sourceNames).get(sourceId) ?? '') : name;
    this.#isOnlyOffered = true;
    this.#publish();
  }

  readonly confirmName = (): void => {
    const { storedSettings, settingsStorage } = this.#runtime;
    const name = tidyName(this.#typedName);
    const sourceId = this.#entry?.sourceId;
    const names = new Map(storedSettings.get().stored.sourceNames);
    settingsStorage?.amend(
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
    const { config } = this.#runtime;
    const keyOf = (props: ScoresOptions): string | undefined =>
      props.scoreSource && outboxKey(props);
    let props = config.newestProps();
    const key = keyOf(props);
    if (this.#keeper && this.#sourceKey === key) return this.#keeper;
    function lastProps(): ScoresOptions {
      if (keyOf(config.newestProps()) === key) props = config.newestProps();
      return props;
    }
    this.#sourceKey = key;
    this.#keeper = key ? createSourceKeeper(lastProps) : createStorageKeeper(config);
    return this.#keeper;
  }

  #follow(event: RuntimeEvent): void {
    const { game, config } = this.#runtime;
    if (['start', 'quit', 'undo'].includes(event.type) && this.#entry) {
      this.#entry.submit();
      this.#setEntry(null);
    }
    if (config.newestProps().highScores === false || !game) return;
    const row = event.type === 'gameOver' && rowFor(game, event);
    if (row) this.#setEntry(this.#currentKeeper().add(tableOf(this.#runtime), row, game));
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
