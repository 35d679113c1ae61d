import { createGame, modernRules, quatrisRules } from '@minofall/engine';
import { Tetris, TetrisReplay, TetrisVersus } from '@minofall/react';
import { polish } from '@minofall/react/languages';
import { render } from '@testing-library/react';
import { memo, useState } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { memoryStorage, mount, settle, tap } from '../testing/mount';

describe('plain data', () => {
  it.each([
    ['classic', 'classic', { speed: 1 }],
    ['console', 'console', {}],
    [{ id: 'quatris' }, 'quatris', quatrisRules().options],
    [{ id: 'modern', options: { level: 5 } }, 'modern', { level: 5 }],
    [{ id: 'classic', options: { width: 12, hold: true } }, 'classic', { width: 12, hold: true }],
  ])('names a rule set: %j', async (rules, id, options) => {
    const game = await mount({ rules, autoStart: true });
    expect(game.state()).toMatchObject({ status: 'playing', rules: { id, options } });
  });

  it('resumes the game of the same rule set given as an object', async () => {
    const props = { storage: memoryStorage(), persistKey: 'save', autoStart: true };
    const first = await mount({ ...props, rules: modernRules() });
    tap('Space', 'KeyP');
    const picture = first.picture();
    first.unmount();
    expect((await mount({ ...props, rules: 'modern' })).picture()).toBe(picture);
  });

  it('chooses a language and amends it, on a server too', () => {
    const html = renderToString(<Tetris language={polish} labels={{ title: 'Przerwa' }} />);
    for (const text of ['lang="pl"', 'Przerwa', 'Graj', 'Spacja']) expect(html).toContain(text);
    expect(renderToString(<TetrisReplay replay="" language={polish} />)).toContain('"Powtórka"');
  });
});

it('puts the styles in a layer only when asked', () => {
  expect(renderToString(<Tetris layer="ui.game" />)).toContain('<style>@layer ui.game{');
  expect(renderToString(<Tetris />)).not.toContain('@layer');
});

const load = async () => [];
const scoreSource = { id: 'a', load, save: load };

it.each([
  [
    { rules: 'moden' },
    'rules must be "classic" or "console" or "quatris" or "modern", but got "moden"',
  ],
  [{ rules: 'toString' }, /rules must be "classic"/],
  [{ rules: { id: 'mine' } }, /rules\.id must be "classic".*"mine"/],
  [{ rules: { id: 'modern', level: 3 } }, /"id" or "options", but got "level"/],
  [{ rules: { id: 'modern', options: { level: 99 } } }, /level must be.*99/],
  [{ language: 'pl' }, /language must be .* polish imported from '@minofall\/react\/languages'/],
  [{ language: { start: 'Los' } }, /language\.locale must be a language tag/],
  [{ language: { locale: 'de_DE' } }, /language\.locale must be a language tag/],
  [{ language: { locale: 'de', combo: () => '' } }, /language\.combo must be a string/],
  [
    { language: { locale: 'de', versus: { draw: null } } },
    /language\.versus\.draw must be a string/,
  ],
  [{ layer: 'a{}</style>' }, /layer must be the name of a cascade layer/],
  [{ layer: '' }, /layer must be/],
  [{ screens: { over: <p /> } }, /"start" or "pause" or "result", but got "over"/],
  [{ screens: { result: () => null } }, /screens\.result must be an element/],
  [{ screens: { result: memo(() => null) } }, /screens\.result must be an element/],
  [{ renderCell: <rect /> }, /renderCell must be a function or component/],
  [{ bot: 'fast' }, /bot must be false, the options of createBot, or a bot/],
  [{ bot: { strength: 'best' } }, /bot\.strength must be "fast" or "normal" or "strongest"/],
  [{ bot: { plan: [] } }, /bot\.plan must be a function/],
  [{ scoreSource: { id: 'a', load } }, /scoreSource\.save must be a function/],
  [{ scoreSource: { load, save: load } }, /scoreSource\.id must be a string/],
  [{ onModeChange: 'auto' }, /onModeChange must be a function/],
  [{ sound: 'false' }, 'sound must be true or false, but got "false"'],
  [{ paused: 0 }, /paused must be true or false/],
  [{ onGameOver: 'log' }, /onGameOver must be a function/],
  [{ persistKey: true }, /persistKey must be a string/],
  [{ persistKey: 'minofall.scores' }, /persistKey must be .*, but got "minofall.scores"/],
  [{ persistKey: 'a', scoresKey: 'a' }, /persistKey must be a key of its own/],
  [{ persistKey: 'minofall.settings' }, /persistKey must be a key of its own/],
  [{ scoresKey: 'minofall.settings' }, /scoresKey must be a key of its own/],
  [{ scoresKey: null }, /scoresKey must be a string that is not empty, but got null/],
  [{ storage: { get() {} } }, /storage\.getItem must be a function/],
  [{ labels: 'pl' }, /labels must be an object/],
  [{ labels: { titel: 'Break' } }, /each name in labels must be .*, but got "titel"/],
  [{ labels: { result: null } }, /labels\.result must be of type function, but got null/],
  [{ labels: { result: 'Done' } }, /labels\.result must be of type function/],
  [{ keymap: { left: ['a', 'KeyA'] } }, /keymap\.left must be a KeyboardEvent\.code.*"a"/],
  [{ keymap: { left: ['KeyA'], right: ['KeyA', 'KeyD'] } }, /bound to one command/],
  [{ keymap: { left: ['KeyA', 'Tab'] } }, /other than Tab/],
  [{ game: createGame(), speed: 3 }, 'speed must be left out beside game, but got 3'],
  [{ game: createGame(), seed: () => 1 }, 'seed must be left out beside game'],
  [{ game: createGame(), scoreSource }, /game\.settings\.record must be true.*but got false/],
  [{ unstyled: true, layer: 'base' }, 'layer must be left out beside unstyled, but got "base"'],
])('throws for a prop that cannot work: %j', (props, message) => {
  onTestFinished(vi.unstubAllEnvs);
  for (const mode of ['development', 'production']) {
    vi.stubEnv('NODE_ENV', mode);
    expect(() => renderToString(<Tetris {...props} />)).toThrow(message);
  }
});

it.each([
  [<TetrisVersus key="" undo />, 'undo must be left out of <TetrisVersus>, but got true'],
  [<TetrisVersus key="" persistKey="a" />, 'persistKey must be left out of <TetrisVersus>'],
  [<TetrisVersus key="" sound="off" />, 'sound must be true or false'],
  [<TetrisReplay key="" />, 'replay must be a string, but got undefined'],
  [<TetrisReplay key="" replay="" autoPlay="no" />, 'autoPlay must be true or false'],
  [<TetrisReplay key="" replay="" onError="log" />, 'onError must be a function'],
])('so do the other components: %#', (element, message) => {
  expect(() => renderToString(element)).toThrow(message);
});

const ownRules = { ...modernRules(), choices: { mood: ['calm', 'wild'] } };
const ownLabels = { mood: 'Mood', calm: 'Calm' };

it.each([
  { rules: ownRules, labels: ownLabels },
  { game: createGame({ rules: ownRules }), labels: ownLabels },
  { labels: { title: undefined, mood: undefined } },
  { game: false, speed: 3 },
  { game: null, rules: 'modern' },
  { game: 0 },
  { game: '' },
  { game: createGame({ record: true }), scoreSource },
  { game: createGame(), scoreSource, highScores: false },
  { labels: null, nonce: null, storage: null, persistKey: null, paused: null, countdown: null },
  { onStart: null, onGameOver: null, onFailure: null, onModeChange: null },
])('plays with props that can work: %#', async (props) => {
  const onEvent = vi.fn();
  await mount({ ...props, onEvent, autoStart: true });
  tap('Space');
  expect(onEvent).toHaveBeenCalledWith(expect.objectContaining({ type: 'lock' }));
});

it('takes props that turn off what a match lacks, and labels for the rules of a replay', () => {
  const match = <TetrisVersus bot={false} highScores={false} undo={false} />;
  expect(renderToString(match)).toContain('data-opponent="bot"');
  const replay = <TetrisReplay replay={null} rules={ownRules} labels={ownLabels} />;
  expect(renderToString(replay)).toContain('"Replay"');
});

describe('changes of mode and sound', () => {
  it("are reported when they are the player's, and not when they are the host's", async () => {
    const [onModeChange, onSoundChange] = [vi.fn(), vi.fn()];
    const game = await mount({ autoStart: true, onModeChange, onSoundChange });
    tap('KeyB', 'KeyB', 'KeyM');
    game.click('Auto play');
    game.click('Sound');
    game.update({ mode: 'auto', sound: true });
    await settle();
    expect(onModeChange.mock.calls).toEqual([['auto'], ['manual']]);
    expect(onSoundChange.mock.calls).toEqual([[true], [false]]);
  });

  it('are reported when stored settings come back', async () => {
    const settings = { picks: {}, mode: 'auto', soundOn: true };
    const storage = memoryStorage({ save: JSON.stringify({ version: 1, settings }) });
    const onChange = vi.fn();
    await mount({ storage, persistKey: 'save', onModeChange: onChange, onSoundChange: onChange });
    expect(onChange.mock.calls).toEqual([['auto'], [true]]);
  });

  it("can be held in the host's state", async () => {
    function Host() {
      const [mode, setMode] = useState('manual');
      return <Tetris autoFocus mode={mode} onModeChange={setMode} title={mode} />;
    }
    const root = render(<Host />).container.firstChild;
    for (const mode of ['auto', 'manual', 'auto']) {
      tap('KeyB');
      expect([root.title, root.dataset.mode]).toEqual([mode, mode]);
    }
    await settle();
  });
});
