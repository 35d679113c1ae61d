import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { readParams } from '../links/params';
import { parseRoute } from '../links/route';
import { defaultSettings, gameHasSetting } from '../settings/settings';
import { anySettings } from '../settings/testing/any-settings';
import { figureOf } from './figures';
import { lastName } from './last-name';
import { kindHref, kindProps, readKind } from './table-kind';
import { listTables, tableOf } from './tables';

const CLASSIC =
  'classic board=[] ghost=false goal={"lines":40} gravity=true height=20 hold=false lockDelay=0 ' +
  'pace=1 pieces="hard" preview=1 queue=[] randomizer="uniform" risingSpeed=true width=10';

const TRAITS = ['pieces', 'risingSpeed', 'ghost', 'hold', 'halfTurn', 'pace', 'gravity'];

const row = (name, day) => ({ name, score: 1, lines: 1, level: 1, date: `2030-01-0${day}` });

function store(tables) {
  const text = JSON.stringify({ version: 1, tables });
  vi.stubGlobal('localStorage', { getItem: (key) => (key === 'minofall.scores' ? text : null) });
}

afterEach(() => vi.unstubAllGlobals());

test('the tables that the site can play are listed, the last played first', () => {
  store({
    [CLASSIC]: [row('Ana', 2)],
    'modern board=[] gravity=false halfTurn=true pace=0.5 queue=[]': [row('', 3)],
    'spiteful board=[] gravity=false pace=1 queue=[]': [row('Bo', 1)],
    [CLASSIC.replace('width=10', 'width=6')]: [row('', 4)],
    [CLASSIC.replace('40', '41')]: [row('', 4)],
    'modern board=[] gravity=true pace=1 queue=["I"]': [row('', 4)],
    'other board=[] gravity=true pace=1 queue=[]': [row('', 4)],
  });
  const hard = {
    ...defaultSettings('classic'),
    pieces: 'hard',
    risingSpeed: true,
    goal: '40-rows',
  };
  expect(listTables().map(({ settings }) => settings)).toEqual([
    { ...defaultSettings('modern'), halfTurn: true, pace: 0.5, gravity: false },
    hard,
    defaultSettings('spiteful'),
  ]);
  expect(tableOf({ ...hard, speed: 5 }).rows).toEqual([row('Ana', 2)]);
  expect(tableOf({ ...hard, goal: 'dig' }).rows).toEqual([]);
  expect(lastName()).toBe('Ana');
});

test('the link of any table opens its kind of game, whatever pace the player has set', () => {
  fc.assert(
    fc.property(anySettings, (settings) => {
      const { game, mode, query } = parseRoute(kindHref(settings));
      const params = readParams(query);
      const props = kindProps(game, readKind(game, query, params));
      expect([game, mode, params.notes()]).toEqual([settings.rules, settings.goal, []]);
      // A rule set leaves out a half turn that is off.
      const given = { ...props.rules.options, ...props };
      for (const name of TRAITS.filter((name) => gameHasSetting(game, name)))
        expect([name, given[name] ?? false]).toEqual([name, settings[name]]);
    }),
    { seed: 1 },
  );
});

test('a time is cut off at the millisecond, as in the game', () => {
  const times = [0, 62_350, 59_999.9].map((time) => figureOf({ score: 0, time }));
  expect(times).toEqual(['0:00.000', '1:02.350', '0:59.999']);
});
