// What a rule set of the host's own brings to the start screen, the scores and the checks of props.
import { defineRules, modernRules } from '@minofall/engine';
import { retroRules, spitefulRules, zenRules } from '@minofall/engine/variants';
import { Tetris, TetrisReplay, TetrisVersus, useTetrisMenu } from '@minofall/react';
import { polish } from '@minofall/react/languages';
import { act, fireEvent, render } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { memoryStorage, mount, ONE_ROW, tap } from '../testing/mount';
import { slide } from '../testing/settings';

/** The modern game with these choices. The first value of each is its default. */
function withChoices(choices, labels = {}, make = () => ({})) {
  const options = Object.fromEntries(Object.entries(choices).map(([name, all]) => [name, all[0]]));
  return defineRules({ id: 'own', options, choices, labels }, (chosen) => ({
    ...modernRules(),
    ...make(chosen),
  }))();
}

/** Each choice as its name, its label and the labels of its values. */
async function menuOf(props) {
  let choices = [];
  function Start() {
    choices = useTetrisMenu().choices;
    return null;
  }
  await mount({ bot: false, ...props, screens: { start: <Start /> } });
  return choices.map(({ name, label, options }) => [name, label, ...options.map((o) => o.label)]);
}

describe('the labels of options', () => {
  const choices = { hold: ['easy', 'hard', 'odd'] };
  const own = { hold: 'Pocket', 'hold.hard': 'Deep' };

  it.each([
    ["the language's, or else the word", {}, {}, ['Hold', 'Easy', 'Hard', 'odd']],
    ["the rule set's", own, {}, ['Pocket', 'Easy', 'Deep', 'odd']],
    [
      "the rule set's in any language",
      own,
      { language: polish },
      ['Pocket', polish.easy, 'Deep', 'odd'],
    ],
    [
      "the host's",
      own,
      { labels: { hold: 'Bag', hard: 'Tough', odd: 'Weird', 'hold.odd': 'Strange' } },
      ['Bag', 'Easy', 'Tough', 'Strange'],
    ],
  ])('are %s', async (_, labels, props, expected) => {
    const menu = await menuOf({ rules: withChoices(choices, labels), ...props });
    expect(menu).toEqual([['hold', ...expected]]);
  });

  it('are never a member of every object, or a label that is no text', async () => {
    const rules = withChoices({ constructor: ['toString', 'valueOf'], best: ['result', 'versus'] });
    expect(await menuOf({ rules, labels: { valueOf: 'Worth' } })).toEqual([
      ['constructor', 'constructor', 'toString', 'Worth'],
      ['best', 'best', 'result', 'versus'],
    ]);
  });

  it('name the table of scores', async () => {
    const rules = withChoices(
      { size: ['big', 'small'], wind: [true, false], rain: [false, true], holes: [2, 3] },
      { 'size.big': 'Roomy', wind: 'Windy', holes: 'Holes' },
    );
    const game = await mount({ rules });
    game.click('High scores');
    expect(game.getByText('Roomy · Windy · Holes 2')).toBeDefined();
  });
});

describe('an option with the name of something built in', () => {
  const choices = { mode: ['calm', 'wild'], botStyle: [1, 2], winsNeeded: [false, true] };

  it('has a choice of its own, which the label of the other leaves alone', async () => {
    const rules = withChoices(choices, { mode: 'Weather', 'mode.wild': 'Storm' });
    const labels = { mode: 'Who', 'rules.botStyle': 'Style' };
    expect(await menuOf({ rules, labels, bot: undefined, mode: 'auto' })).toEqual([
      ['rules.mode', 'Weather', 'calm', 'Storm'],
      ['rules.botStyle', 'Style', '1', '2'],
      ['winsNeeded', 'winsNeeded', 'false', 'true'],
      ['mode', 'Who', 'Manual', 'Auto'],
      ['botStyle', 'Bot plays', 'Safe', 'To score'],
    ]);
  });

  it.each([
    ['alone', Tetris],
    ['in versus', TetrisVersus],
  ])('is chosen %s', async (_, Component) => {
    const error = vi.spyOn(console, 'error');
    const game = await mount({ rules: withChoices(choices) }, Component);
    fireEvent.click(game.getByRole('radio', { name: 'wild' }));
    fireEvent.click(game.getByRole('checkbox', { name: 'winsNeeded' }));
    game.click('Start');
    expect(game.state()).toMatchObject({
      status: 'playing',
      mode: 'manual',
      rules: { options: { mode: 'wild', winsNeeded: true } },
    });
    expect(error).not.toHaveBeenCalled();
  });

  it('has a table of scores for each value', async () => {
    const storage = memoryStorage();
    const rules = withChoices({ pace: ['calm', 'wild'] });
    const game = await mount({ rules, storage });
    for (const name of ['calm', 'wild']) {
      fireEvent.click(game.getByRole('radio', { name }));
      game.click('Start');
      act(() => game.handle.dispatch('hardDrop'));
      act(game.handle.end);
      act(game.handle.quit);
    }
    expect(Object.keys(JSON.parse(storage.items['minofall.scores']).tables)).toEqual([
      'own board=[] gravity=true pace=1 queue=[] rules.pace="calm"',
      'own board=[] gravity=true pace=1 queue=[] rules.pace="wild"',
    ]);
  });
});

it('keeps a choice for the next visit, with the step mode that follows from it', async () => {
  const rules = withChoices({ calm: [false, true] }, {}, ({ calm }) => ({ gravity: !calm }));
  const props = { rules, persistKey: 'save', storage: memoryStorage(), onStart: vi.fn() };
  const first = await mount(props);
  fireEvent.click(first.getByRole('checkbox', { name: 'calm' }));
  first.unmount();
  (await mount(props)).click('Start');
  expect(props.onStart.mock.lastCall[0].settings.gravity).toBe(false);
});

it('asks the dealer for nothing until a game starts', async () => {
  const randomizer = vi.fn(() => ({ name: 'T' }));
  const rules = withChoices({ size: [1, 2, 3] }, {}, () => ({ randomizer, preview: 0 }));
  const game = await mount({ rules, persistKey: 'save' });
  slide(game, 'size', '3');
  expect(game.state()).toMatchObject({ status: 'ready', phase: null, piece: null, next: [] });
  expect(randomizer).not.toHaveBeenCalled();
  game.click('Start');
  expect(randomizer).toHaveBeenCalledOnce();
});

describe('level 0', () => {
  it('is taken from the prop, and ranked', async () => {
    const game = await mount({ rules: retroRules({ level: 7 }), level: 0, autoStart: true });
    tap('ArrowDown');
    act(game.handle.end);
    expect(game.state().level).toBe(0);
    expect(game.root.querySelector('tbody td:nth-child(5)').textContent).toBe('0');
  });

  it('is chosen on the start screen, and kept', async () => {
    const props = { rules: retroRules(), level: 9, persistKey: 'save' };
    const first = await mount(props);
    slide(first, 'Level', '0');
    first.unmount();
    const second = await mount(props);
    second.click('Start');
    expect(second.state().level).toBe(0);
  });
});

describe('a game with no end', () => {
  it('is ended from the pause screen with its score, and dropped by a restart', async () => {
    const onGameOver = vi.fn();
    const game = await mount({ rules: zenRules(), seed: 1, autoStart: true, onGameOver });
    tap('Space', 'KeyP');
    game.click('Restart');
    expect([onGameOver.mock.calls, localStorage.getItem('minofall.scores')]).toEqual([[], null]);
    act(() => {
      for (let piece = 0; piece < 60; piece++) game.handle.dispatch('hardDrop');
    });
    const { status, score } = game.state();
    expect(status).toBe('playing');
    tap('KeyP');
    game.click('End game');
    expect(onGameOver.mock.calls).toMatchObject([[{ reason: 'ended', score }]]);
    const { tables } = JSON.parse(localStorage.getItem('minofall.scores'));
    expect(Object.values(tables)).toMatchObject([[{ score }]]);
  });
});

it.each([
  ['never changes', zenRules(), false],
  ['has changed', withChoices({}, {}, () => ({ levelAfterLock: () => 2 })), true],
  ['can be chosen', modernRules(), true],
])('a table whose level %s has a column for it or not', async (_, rules, hasColumn) => {
  const game = await mount({ ...ONE_ROW, rules, autoStart: true });
  tap('Space');
  act(game.handle.end);
  expect(!!game.queryByRole('columnheader', { name: 'Level' })).toBe(hasColumn);
  expect(game.getAllByRole('cell')).toHaveLength(hasColumn ? 6 : 5);
});

describe('props', () => {
  const misspelt = { ...modernRules(), entryDealy: () => 100 };
  const UNKNOWN = /each member of a rule set.*entryDealy/s;

  it.each([
    [<Tetris key="" rules={misspelt} level={3} />, UNKNOWN],
    [<TetrisVersus key="" rules={misspelt} />, UNKNOWN],
    [<TetrisReplay key="" rules={misspelt} replay="" />, UNKNOWN],
    [<Tetris key="" rules={retroRules} />, /rules must be a rule set/],
    [<Tetris key="" rules={zenRules()} level={1} />, /level.*zen rules, which have no option/],
    [<Tetris key="" rules={spitefulRules()} level={0} />, /level.*spiteful rules/],
    [<Tetris key="" rules={retroRules()} level={20} />, /level.*19.*20/],
    [<Tetris key="" rules={retroRules()} labels={{ 'level.20': 'Top' }} />, /labels.*level\.20/],
    [<Tetris key="" board={['?.........']} />, /board/],
    [<TetrisVersus key="" rules={zenRules()} />, /goal or limit.*match of "zen"/],
  ])('that cannot work throw: %#', (element, message) => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(() => render(element)).toThrow(message);
  });

  it('throw for a rule set that goes wrong later, under the same id', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const game = await mount({ rules: modernRules() });
    expect(() => game.update({ rules: misspelt })).toThrow(UNKNOWN);
  });

  it('give the level to an option that the start screen does not offer', async () => {
    const build = defineRules({ id: 'own', options: { level: 1 } }, ({ level }) => ({
      ...modernRules({ level }),
    }));
    expect((await mount({ rules: build(), level: 4 })).state().level).toBe(4);
  });

  it('colour the starting board, also behind the start screen', async () => {
    const game = await mount({ rules: 'modern', board: ['3#T.......'] });
    const colorOfT = 1 + modernRules().pieces.findIndex(({ name }) => name === 'T');
    const colors = () =>
      game
        .state()
        .board.at(-1)
        .flatMap((block) => block?.color ?? []);
    expect(colors()).toEqual([3, 0, colorOfT]);
    game.click('Start');
    expect(colors()).toEqual([3, 0, colorOfT]);
  });
});
