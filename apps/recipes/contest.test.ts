// The server's side of the contest, which the recipe shares with the Next.js example.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@libsql/client';
import { createGame } from '@minofall/engine';
import { createBot, createPilot } from '@minofall/engine/bot';
import { encodeReplay } from '@minofall/engine/replay';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { CHALLENGE } from '../../examples/nextjs/lib/challenge';
import { cleanName } from '../../examples/nextjs/lib/clean-name';
import { enter, giveSeed, Refusal } from '../../examples/nextjs/lib/contest';
import { readJson } from '../../examples/nextjs/lib/requests';
import { openStore, type SqliteStore } from '../../examples/nextjs/lib/sqlite-store';

const DAY = '2026-03-14';
const NOON = Date.parse(`${DAY}T12:00Z`);

/** Each piece takes half a second. */
const drop = (pieces) => (game) => {
  for (let piece = 0; piece < pieces; piece++) {
    game.advance(500);
    game.dispatch('hardDrop');
  }
  game.end();
};

function replayOf(seed, play = drop(2), changes = {}) {
  const game = createGame({ ...CHALLENGE, seed, record: true, ...changes });
  play(game);
  return encodeReplay(game);
}

describe('the contest', () => {
  let folder = '';
  let url = '';
  let store: SqliteStore;

  beforeEach(async () => {
    folder = mkdtempSync(join(tmpdir(), 'minofall-contest-'));
    url = `file:${join(folder, 'contest.db')}`;
    store = await openStore(url);
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  async function entryOf(player, play, changes) {
    const seed = await giveSeed(store, player, NOON);
    return { id: crypto.randomUUID(), name: '', seed, replay: replayOf(seed, play, changes) };
  }

  /** Gives `'taken'`, or the reason for the refusal. */
  const send = (player, entry, elapsed = 10_000) =>
    enter(store, player, entry, NOON + elapsed).then(
      () => 'taken',
      (error) => (error instanceof Refusal ? error.message : Promise.reject(error)),
    );
  const list = (player = '') => store.topTen(DAY, player);
  const names = async () => (await list()).map(({ name }) => name);

  it('takes the figures from the replay, and the date from its own clock', async () => {
    let score = 0;
    const entry = await entryOf('ada', (game) => {
      drop(2)(game);
      score = game.getState().score;
    });
    await send('ada', { ...entry, score: 999_999, lines: 99, level: 9, date: '1999-01-01' });
    const { id, replay } = entry;
    const row = { id, name: '', score, lines: 0, level: 1, date: `${DAY}T12:00:10.000Z`, replay };
    expect(await list('ada')).toEqual([row]);
    expect(await list('bo')).toEqual([{ ...row, id: null }]);
    expect(await store.topTen('2026-03-15', 'ada')).toEqual([]);
  });

  it('takes an entry again at any time, keeps one row, and keeps the name', async () => {
    const entry = await entryOf('ada');
    for (const [hour, name] of ['', 'Ada', ''].entries()) {
      expect(await send('ada', { ...entry, name }, 10_000 + hour * 3_600_000)).toBe('taken');
    }
    expect(await names()).toEqual(['Ada']);
  });

  it('refuses a spent seed under a new id and name, or with a better game', async () => {
    const entry = await entryOf('ada');
    await send('ada', { ...entry, name: 'Ada' });
    const before = await list();
    expect(await send('ada', { ...entry, id: 'two', name: 'Bo' })).toMatch('already in');
    const replay = replayOf(entry.seed, drop(4));
    expect(await send('ada', { ...entry, replay })).toMatch('already in');
    expect(await list()).toEqual(before);
  });

  it('refuses the game of another player, before and after its own player sends it', async () => {
    const entry = await entryOf('ada');
    const stolen = { ...entry, name: 'Bo' };
    const { seed } = await entryOf('bo');
    expect(await send('bo', stolen)).toMatch('Another player');
    expect(await send('', stolen)).toMatch('Another player');
    expect(await send('bo', { ...stolen, seed })).toMatch('does not check out');
    expect(await send('ada', { ...entry, name: 'Ada' })).toBe('taken');
    expect(await send('bo', stolen)).toMatch('Another player');
    expect(await names()).toEqual(['Ada']);
  });

  it.each([
    [999, 'sooner than it can be played', 0],
    [1000, 'taken', 1],
    [91_000, 'taken', 1],
    [91_001, 'too late. A game counts if pauses and sending take 90 seconds', 0],
  ])('answers a game of one second after %i ms: %s', async (elapsed, answer, rows) => {
    expect(await send('ada', await entryOf('ada'), elapsed)).toMatch(answer);
    expect(await list()).toHaveLength(rows);
  });

  it('takes one of several games that race for a seed', async () => {
    const { seed } = await entryOf('ada');
    const entries = [1, 2, 3, 4].map((pieces) => ({
      id: `${pieces}`,
      name: `Racer ${pieces}`,
      seed,
      replay: replayOf(seed, drop(pieces)),
    }));
    const answers = await Promise.all(entries.map((entry) => send('ada', entry)));
    const taken = entries.filter((_, index) => answers[index] === 'taken');
    expect(taken).toHaveLength(1);
    expect(await list()).toMatchObject([{ name: taken[0].name, replay: taken[0].replay }]);
  });

  it('takes both copies of an entry that two tabs send at once', async () => {
    const entry = await entryOf('ada');
    expect(await Promise.all([send('ada', entry), send('ada', entry)])).toEqual(['taken', 'taken']);
    expect(await list()).toHaveLength(1);
  });

  it('lists the best game of each player, under a name given before or after it', async () => {
    for (const pieces of [1, 5, 2]) await send('ada', await entryOf('ada', drop(pieces)));
    await store.rename('ada', 'Ada');
    await send('bo', { ...(await entryOf('bo', drop(1))), name: 'Bo' });
    await send('bo', await entryOf('bo', drop(3)));
    await send('cy', await entryOf('cy', drop(2)));
    expect(await names()).toEqual(['Ada', 'Bo', '']);
    expect(await store.nameOf('bo')).toBe('Bo');
  });

  it('keeps a name that is given before the first seed', async () => {
    await store.rename('ada', 'Ada');
    await send('ada', await entryOf('ada'));
    expect(await names()).toEqual(['Ada']);
  });

  it('cleans a name', async () => {
    await send('ada', { ...(await entryOf('ada')), name: `Ada\n\u202e${'x'.repeat(195)}` });
    expect(await names()).toEqual(['Ada xxxxxxxxxxxx']);
  });

  it('still has its scores, its spent seeds and its open seeds after a restart', async () => {
    const [sent, open] = [await entryOf('ada', drop(4)), await entryOf('bo')];
    await send('ada', { ...sent, name: 'Ada' });
    store = await openStore(url);
    expect(await send('ada', { ...sent, id: 'two' })).toMatch('already in');
    expect(await send('bo', { ...open, name: 'Bo' })).toBe('taken');
    expect(await names()).toEqual(['Ada', 'Bo']);
  });

  it('forgets an unspent seed once no game could be in time, and no sooner', async () => {
    const count = async () =>
      (await createClient({ url }).execute('SELECT 1 FROM games')).rows.length;
    const unspent = await entryOf('ada');
    await send('bo', await entryOf('bo'));
    await giveSeed(store, 'cy', NOON + 210_000);
    expect(await count()).toBe(3);
    await giveSeed(store, 'cy', NOON + 210_001);
    expect(await count()).toBe(3);
    expect(await send('ada', unspent, 210_001)).toMatch('too late');
    expect(await list()).toHaveLength(1);
  });

  function withPilot(game) {
    createPilot(game).advance(3000);
    game.end();
  }

  function burst(game) {
    const bot = createBot({ strength: 'fast' });
    for (let piece = 0; piece < 40; piece++) bot.plan(game).actions.forEach(game.dispatch);
    game.end();
  }

  it.each([
    ['a slowed game', 'does not check out', drop(2), { pace: 0.25 }],
    ['step mode', 'does not check out', drop(2), { gravity: false }],
    ['chosen pieces', 'does not check out', drop(2), { queue: ['I', 'I'] }],
    ['a chosen seed', 'does not check out', drop(2), { seed: 'easy' }],
    ['a game in progress', 'not over', (game) => game.advance(500), {}],
    ['the bot’s game', 'with help', withPilot, {}],
    ['impossible speed', 'so fast', burst, {}],
  ])('refuses %s', async (_, words, play, changes) => {
    expect(await send('ada', await entryOf('ada', play, changes))).toMatch(words);
    expect(await list()).toEqual([]);
  });

  it.each([
    [{ id: undefined }, 'needs'],
    [{ id: 'x'.repeat(101) }, 'needs'],
    [{ seed: undefined }, 'needs'],
    [{ name: { length: 1 } }, 'needs'],
    [{ replay: null }, 'needs'],
    [{ replay: '' }, 'does not check out'],
    [{ seed: 'easy', replay: replayOf('easy') }, 'too late'],
  ])('refuses a malformed entry (%#)', async (changes, words) => {
    expect(await send('ada', { ...(await entryOf('ada')), ...changes })).toMatch(words);
    expect(await list()).toEqual([]);
  });
});

it('reads the entry of a whole game with 60 key presses and releases a second', async () => {
  function tapAway(game) {
    for (let tap = 0; tap < 3600; tap++) {
      const key = ['left', 'right', 'right', 'left', 'left'][tap % 5];
      game.press(key);
      game.advance(10 + (tap % 13));
      game.release(key);
      game.advance(23 - (tap % 13));
    }
    expect(game.getState().status).toBe('playing');
  }
  // With gravity, the stack would reach the top first.
  const replay = replayOf(crypto.randomUUID(), tapAway, { gravity: false });
  const request = new Request('http://localhost', {
    method: 'POST',
    body: JSON.stringify({ replay }),
  });
  expect(await readJson(request)).toEqual({ replay });
});

describe('a name', () => {
  it.each([
    'Żuraw',
    'שרה כהן',
    'علی\u200cرضا',
    'श्रीलक्ष्मी',
    '👩🏽‍❤️‍💋‍👨🏿'.repeat(16),
    '🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f} 🇵🇱 1️⃣',
  ])('stays whole: %s', (name) => expect(cleanName(name)).toBe(name));

  it.each([
    [' Ada\r\n\u2028\u0085\0 Bo\t', 'Ada Bo'],
    ['\u202eA\u2066d\u200f\u061ca\u200b\ufeff', 'Ada'],
    ['Ada\ud83e', 'Ada'],
    ['🦦'.repeat(17), '🦦'.repeat(16)],
    [`AdaZ${'\u0301'.repeat(300)}`, 'Ada'],
    ['\u3164\u200d \ufe0f', ''],
  ])('is cleaned (%#)', (typed, name) => expect(cleanName(typed)).toBe(name));

  it('is always one short, well-formed line with no controls', () => {
    const awkward = fc.constantFrom(...'\n \u202e\u2067\u200d\u0301\udc00a\ud83e', '🦦');
    const unit = fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 1 }));
    const check = (typed) => {
      const name = cleanName(typed);
      expect(name).not.toMatch(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]|^\s|\s$/u);
      expect([...new Intl.Segmenter().segment(name)].length).toBeLessThanOrEqual(16);
      expect(name.length).toBeLessThanOrEqual(256);
    };
    fc.assert(fc.property(fc.string({ unit, size: 'large' }), check), { seed: 1, numRuns: 300 });
  });
});
