import { readTetrisScores, type TetrisScore, type TetrisScoreTable } from '@minofall/react';
import { GAME_IDS, GAMES, modesOf } from '../games';
import { MODES } from '../modes';
import { defaultSettings, gameHasSetting, type Settings, tableParams } from '../settings/settings';

/** The top ten of one kind of game. */
export interface Table {
  readonly settings: Settings;
  readonly rows: readonly TetrisScore[];
}

const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** `undefined` for a game that the site cannot start, such as one of Storybook's. */
function settingsOf(table: TetrisScoreTable): Settings | undefined {
  const game = GAME_IDS.find((id) => id === table.rules.id);
  if (!game || table.queue.length) return undefined;
  const goal = modesOf(game).find((mode) => {
    const { goal, limit, board = [] } = MODES[mode].props;
    return isSame([goal, limit, board], [table.goal, table.limit, table.board]);
  });
  const defaults = defaultSettings(game);
  const options = Object.entries(table.rules.options);
  const isOffered = options.every(
    ([name, value]) => name in defaults || value === GAMES[game].rules.options[name],
  );
  if (!goal || !isOffered) return undefined;
  const { pace, gravity } = gameHasSetting(game, 'pace') ? table : defaults;
  const own = Object.fromEntries(options.filter(([name]) => name in defaults));
  return { ...defaults, ...own, pace, gravity, goal };
}

const newestOf = ({ rows }: Table): number => Math.max(...rows.map(({ date }) => Date.parse(date)));

/** The tables that have scores. The one with the newest score is first. */
export function listTables(): Table[] {
  const tables = readTetrisScores().flatMap((table) => {
    const settings = settingsOf(table);
    return settings ? { settings, rows: table.rows } : [];
  });
  return tables.sort((one, other) => newestOf(other) - newestOf(one));
}

export function tableOf(settings: Settings): Table {
  const isWanted = (table: Table): boolean =>
    isSame(tableParams(table.settings), tableParams(settings));
  return listTables().find(isWanted) ?? { settings, rows: [] };
}
