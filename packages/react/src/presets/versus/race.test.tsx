import { createGame, modernRules } from '@minofall/engine';
import { createMatch, encodeMatch } from '@minofall/engine/match';
import { encodeReplay, verifyReplay } from '@minofall/engine/replay';
import { act } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { memoryStorage, settle, wait } from '../../testing/mount';
import { mountVersus, topOut } from '../../testing/versus';

const SETUP = {
  rules: modernRules({ level: 2 }),
  seed: 'friend',
  board: ['###....###'],
  queue: ['I'],
};
const RACE = { ...SETUP, goal: { lines: 1 } };

/** A game whose only move is a hard drop after a second. */
function record(options, finish = (game) => game.advance(5000)) {
  const game = createGame({ ...options, record: true, repeat: { delay: 80 } });
  game.advance(1000);
  game.dispatch('hardDrop');
  finish(game);
  return encodeReplay(game);
}

async function race(options, play, props = {}) {
  const onRoundOver = vi.fn();
  const game = await mountVersus({ opponent: { replay: record(options) }, onRoundOver, ...props });
  play(game);
  await settle();
  return { game, result: onRoundOver.mock.lastCall?.[0] };
}

const dropAfter = (ms) => (game) => {
  wait(ms);
  act(() => game.handle.dispatch('hardDrop'));
};

it('deals the same pieces, whatever the props and the stored pace', async () => {
  const storage = memoryStorage();
  const props = { pieces: 'hard', seed: 4, storage, defaultSettings: { pace: 0.5 } };
  const { game, result } = await race(RACE, dropAfter(500), props);
  expect(result).toMatchObject({
    winner: 0,
    isFinal: true,
    players: [{}, { stats: { time: 1000 } }],
  });
  expect(game.getByText('You win!')).toBeDefined();
  const own = verifyReplay(await result.getReplay(), { expect: RACE });
  expect(own).toMatchObject({ outcome: 'won', repeat: { delay: 167 } });
});

it('plays the recording beside the game, and lets a slower player finish', async () => {
  const { game } = await race(RACE, () => wait(900));
  expect(game.stat(1, 'linesLeft')).toBe('1');
  act(() => game.handle.pause());
  wait(3000);
  expect(game.stat(1, 'linesLeft')).toBe('1');
  act(() => game.handle.resume());
  wait(300);
  expect([game.stat(1, 'linesLeft'), game.status()]).toEqual(['0', 'playing']);
  dropAfter(0)(game);
  expect(game.getByText('You lose')).toBeDefined();
  game.click('Rematch');
  expect(game.stat(1, 'linesLeft')).toBe('1');
});

/** Without the marks that keep a name's direction from the sentence around it. */
const textOf = (game, selector) =>
  game.root.querySelector(selector)?.textContent.replace(/[\u2068\u2069]/g, '');

it("shows the time to beat, and then the rival's finish", async () => {
  const { game } = await race(RACE, () => {}, { autoStart: false });
  expect(textOf(game, '.minofall-card .minofall-tally')).toBe('Can you beat it?0:01.000');
  game.click('Start');
  wait(900);
  expect(textOf(game, '.minofall-to-beat')).toBe('To beat 0:01.000');
  expect(game.queryByText('Finished')).toBeNull();
  wait(400);
  await settle();
  expect(textOf(game, '[data-side="1"] .minofall-board-note')).toBe('Finished0:01.000');
  expect(game.spoken()).toContain('Rival: Finished');
});

it.each([
  [RACE, dropAfter(500), '0:00.500', '0.50 s faster than Rival'],
  [RACE, dropAfter(2425), '0:02.425', '1.425 s slower than Rival'],
  [RACE, dropAfter(1000), '0:01.000', undefined],
  [RACE, (game) => act(() => game.handle.end()), '0:01.000', 'Can you beat it?'],
])('gives the margin on the result: %#', async (options, play, headline, margin) => {
  const { game } = await race(options, play);
  expect(['headline', 'margin'].map((part) => textOf(game, `.minofall-${part}`))).toEqual([
    headline,
    margin,
  ]);
});

it('is won on points, with a margin, where there is only a limit', async () => {
  const { game, result } = await race({ ...SETUP, limit: { time: 2000 } }, () => wait(2500));
  expect(result).toMatchObject({ winner: 1, players: [{ outcome: 'timeUp' }, { lines: 1 }] });
  const score = result.players[1].score.toLocaleString('en');
  expect(textOf(game, '.minofall-to-beat')).toBe(`To beat ${score}`);
  expect(textOf(game, '.minofall-margin')).toBe(`${score} points behind Rival`);
});

it.each(['محمد', '<b>$& {{seconds}} 🎉', 'You'])(
  'takes %s as the name of the rival',
  async (name) => {
    const complain = vi.spyOn(console, 'error');
    const { game } = await race(RACE, dropAfter(500), { labels: { versus: { recording: name } } });
    expect(game.root.querySelector('.minofall-margin').textContent).toBe(
      `0.50 s faster than \u2068${name}\u2069`,
    );
    expect(textOf(game, '[data-side="1"] bdi')).toBe(name);
    expect(game.root.textContent).not.toContain('Rival');
    expect(complain).not.toHaveBeenCalled();
  },
);

it('opens a link that was pasted with words around it', async () => {
  const replay = `Beat me: https://example.com/#/race?replay=${record(RACE)} !`;
  const game = await mountVersus({ opponent: { replay }, autoStart: false });
  expect(game.getByText('Clear 1 row')).toBeDefined();
});

it('is lost by a player who stops short of the goal', async () => {
  const { game, result } = await race(RACE, (game) => act(() => game.handle.end()));
  expect(result).toMatchObject({ winner: 1, reason: 'goal' });
  expect(game.root.textContent).not.toMatch(/Played/);
});

it.each([
  ['bot', 'Played by the bot'],
  ['hint', 'Played with hints'],
])('marks a recording with help from the %s: before, in and after it', async (assist, mark) => {
  const onRoundOver = vi.fn();
  const replay = record(RACE, (game) => game.markAssisted(assist));
  const game = await mountVersus({ opponent: { replay }, autoStart: false, onRoundOver });
  const screenText = (name) => game.root.querySelector(`[data-screen="${name}"]`).textContent;
  expect(screenText('start')).toContain(`Rival: ${mark}`);
  game.click('Start');
  expect(game.getByText(mark).parentElement.textContent).toBe(`RivalTo beat 0:01.000${mark}`);
  await topOut(game);
  expect(screenText('result')).toContain(`Rival: ${mark}`);
  expect(onRoundOver.mock.lastCall[0].players.map(({ assists }) => assists)).toEqual([
    [],
    [assist],
  ]);
});

const FAR = { ...SETUP, goal: { lines: 40 } };
const TIMED = { ...SETUP, limit: { time: 3_600_000 } };
const lose = (game) => game.advance(3_000_000);

const match = createMatch({ ...RACE, record: true });

it.each([
  ['cutOff', /cut off/, record(RACE).slice(0, -5)],
  ['unexpected', /no goal or limit/, record(SETUP)],
  ['unexpected', /nothing to race/, record(FAR)],
  ['unexpected', /nothing to race/, record(FAR, lose)],
  ['unexpected', /nothing to race/, record(FAR, (game) => game.end())],
  ['unexpected', /nothing to race/, record({ ...FAR, limit: { pieces: 1 } })],
  ['unexpected', /nothing to race/, record(TIMED)],
  ['unexpected', /nothing to race/, record(TIMED, lose)],
  ['unexpected', /one side of a match/, encodeReplay(match.games[0])],
  ['wrongKind', /is a match/, encodeMatch(match)],
])('says why it cannot race a text: %s, %s', async (code, message, replay) => {
  const onError = vi.fn();
  const game = await mountVersus({ opponent: { replay }, onError });
  expect(game.getByRole('alert').textContent).toMatch(message);
  expect(onError.mock.calls).toMatchObject([[{ code }]]);
  expect(game.status()).toBe('ready');
});
