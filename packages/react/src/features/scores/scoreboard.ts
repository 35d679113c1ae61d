import type { Game, GameOverEvent } from '@minofall/engine';
import { type Cleanup, combine, windowOf } from '../../runtime/dom';
import type { Connect } from '../../runtime/feature';
import type { Runtime } from '../../runtime/runtime';
import { compareRows, isSameRow, tidyName } from '../../runtime/scores/rows';
import { NO_STANDING, NO_TABLE, type ScoreboardState } from '../../runtime/scores/scoreboard';
import type { TetrisScore } from '../../runtime/scores/source';
import { createStore, onChange } from '../../runtime/store';
import type { Entry, ScoreKeeper } from './keeper';
import type { ScoresProps } from './options';
import { outboxKey } from './outbox';
import { tableName } from './score-book';
import { createSourceKeeper } from './source-keeper';
import { createStorageKeeper } from './storage-keeper';

/** The table of the game on show, or of the next one. */
function tableOf({ seat, state, config }: Runtime): string {
  const { settings } = seat.source;
  // The empty board of the next game does not follow the player's settings.
  const { pace, gravity } = state.get().status === 'ready' ? config.get().settings : settings;
  return tableName({ ...settings, pace, gravity });
}

/** A game with a goal counts only if it was won. No game counts if the player had help or a rival. */
function rowFor(game: Game, { reason, score, lines, level }: GameOverEvent): TetrisScore | null {
  if (game.getAssists().length || game.settings.garbage) return null;
  const row = { name: '', score, lines, level, date: new Date().toISOString() };
  if (game.settings.goal) return reason === 'won' ? { ...row, time: game.getTime() } : null;
  return score > 0 ? row : null;
}

/** The entry of the last game, and the name in its field. */
interface Result {
  readonly entry: Entry;
  /** The id of the score source that it is for, if any. */
  readonly sourceId: string | undefined;
  name: string;
  /** A name that was only offered is not the entry's until it is submitted. */
  isOnlyOffered?: boolean;
}

/** Ranks the games of one root, and gives its runtime the scoreboard that the parts show. */
export function attachScoreboard(runtime: Runtime<ScoresProps>): Connect {
  const { config, notices, storedSettings } = runtime;
  let standing = NO_STANDING;
  const state = createStore<ScoreboardState>({ ...NO_TABLE, table: '', entry: null, standing });
  let lastKeeper: ScoreKeeper | undefined;
  let result: Result | undefined;
  /** The table on screen, and how many parts show it. */
  let shownTable = '';
  let watchers = 0;

  const isNaming = (result?: Result): result is Result =>
    result?.entry.progress().status === 'naming';

  function keeper(): ScoreKeeper {
    const outbox = outboxKey(config.newestProps());
    if (lastKeeper?.outbox !== outbox)
      lastKeeper = outbox ? createSourceKeeper(config) : createStorageKeeper(config);
    return lastKeeper;
  }

  function publish(): void {
    const table = watchers ? shownTable : '';
    const known = table ? keeper().read(table) : NO_TABLE;
    const entry = result && {
      ...result.entry.progress(),
      row: { ...result.entry.row, name: result.name },
      canReopen: !!result.entry.reopen && !isNaming(result),
    };
    // The player's row shows the name that is in the field.
    const rows = known.rows.map((row) =>
      entry?.status === 'naming' && isSameRow(row, entry.row)
        ? { ...row, name: tidyName(entry.row.name) }
        : row,
    );
    state.set({ ...known, rows, table, entry: entry ?? null, standing });
  }

  function open(): void {
    if (watchers) keeper().open(shownTable);
    publish();
  }

  function setName(name: string): void {
    if (!isNaming(result) || (name === result.name && !result.isOnlyOffered)) return;
    Object.assign(result, { name, isOnlyOffered: false });
    result.entry.rename(name);
    publish();
  }

  function submit(): void {
    if (!isNaming(result)) return;
    const { entry, name } = result;
    setName(name);
    entry.submit();
    publish();
  }

  runtime.scoreboard = {
    state,
    setName,
    submit,
    currentTable: () => tableOf(runtime),
    retry: () => keeper().retry(shownTable),
    watch(table) {
      const isNew = !watchers || table !== shownTable;
      watchers++;
      shownTable = table;
      if (isNew) open();
      return () => void watchers--;
    },
    offerName() {
      if (!isNaming(result) || result.name) return;
      const { name, sourceNames } = storedSettings.get().stored;
      result.name = (result.sourceId ? new Map(sourceNames).get(result.sourceId) : name) ?? '';
      result.isOnlyOffered = true;
      publish();
    },
    confirmName() {
      if (!result) return;
      const { sourceId } = result;
      const name = tidyName(result.name);
      const names = new Map(storedSettings.get().stored.sourceNames);
      runtime.settingsStorage?.amend(
        sourceId ? { sourceNames: [...names.set(sourceId, name)] } : { name: name || undefined },
      );
      submit();
    },
    editName() {
      result?.entry.reopen?.();
      publish();
    },
  };

  runtime.events.subscribe((event) => {
    const { game } = runtime;
    const { highScores, scoreSource } = config.newestProps();
    if (event.type === 'start') notices.clear('earlierScoreRefused');
    if (['start', 'quit', 'undo'].includes(event.type) && (result || standing.previousBest)) {
      result?.entry.submit();
      result = undefined;
      standing = NO_STANDING;
      publish();
    }
    if (event.type !== 'gameOver' || highScores === false || !game) return;
    const table = tableOf(runtime);
    const row = rowFor(game, event);
    const previousBest = (!scoreSource && keeper().read(table).rows[0]) || null;
    standing = { previousBest, margin: previousBest && row && compareRows(previousBest, row) };
    const entry = row && keeper().add(table, row, game);
    result = entry ? { entry, sourceId: scoreSource?.id, name: '' } : undefined;
    publish();
  });

  /** The table tells of the entry that it shows. Any other needs a notice. */
  function tellRefusal(id: string, reason: string): void {
    if (id !== result?.entry.row.id) notices.tell('earlierScoreRefused', reason);
  }

  return (root) => {
    let disconnect: Cleanup | undefined;
    function connectKeeper(): void {
      disconnect?.();
      disconnect = keeper().connect(windowOf(root), publish, tellRefusal);
      open();
    }
    connectKeeper();
    return combine(
      onChange(config, keeper, connectKeeper),
      onChange(config, ({ props }) => !props.scoreSource && props.storage, open),
      onChange(config, ({ props }) => props.scoresKey, open),
      () => disconnect?.(),
    );
  };
}
