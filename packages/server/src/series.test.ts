import { classicRules, deriveRules, modernRules } from '@minofall/engine';
import { verifyMatch } from '@minofall/engine/match';
import { describe, expect, it } from 'vitest';
import {
  enter,
  expectDropped,
  gather,
  health,
  inPhase,
  namesIn,
  openPage,
  serve,
  startRound,
  until,
} from './testing/clients';

const winsIn = ({ room }) => room.players.map(({ wins }) => wins);

describe('a private room', () => {
  it('plays a series and a rematch, with results that verify', async () => {
    const server = await serve({ admit: ({ name }) => ({ name, id: `user-${name}` }) });
    const pages = await gather(server);
    const [ann, ben] = pages;
    expect(ann.room).toMatchObject({ phase: 'lobby', game: 'modern', winsNeeded: 2, round: null });
    expect(ben.room.maker).toBe(ann.room.you);

    for (const [index, loser] of [ben, ann, ben].entries()) {
      await startRound(pages);
      expect(ann.room.round).toMatchObject({ number: index + 1, isFinal: false });
      loser.topOut();
      await inPhase(pages, index < 2 ? 'break' : 'lobby');
    }
    expect(winsIn(ben)).toEqual([2, 1]);
    expect(ben.room.round.isFinal).toBe(true);
    expect(server.results.map(({ winner }) => winner)).toEqual([0, 1, 0]);
    expect(new Set(server.results.map((result) => result.expect.seed)).size).toBe(3);
    for (const { replay, expect: expected, winner, places } of server.results) {
      expect(verifyMatch(replay, { expect: expected })).toMatchObject({ ok: true, winner, places });
    }
    expect(server.results[2]).toMatchObject({
      room: ann.room.code,
      gameName: 'modern',
      players: [
        { name: 'Ann', id: 'user-Ann' },
        { name: 'Ben', id: 'user-Ben' },
      ],
      assists: [[], []],
      replay: ben.match.getReplay(),
    });
    expect(JSON.stringify(ben.room)).not.toContain('user-');

    await startRound(pages);
    expect(ann.room.round).toMatchObject({ id: 4, number: 1, isFinal: false });
    expect(winsIn(ann)).toEqual([0, 0]);
  });

  it("verifies a player's own handling in a game that gives one", async () => {
    const server = await serve({ games: { slow: { repeat: { delay: 300 } } } });
    const pages = await gather(server);
    await startRound(pages);
    pages[0].match.game.setRepeat({ delay: 80 });
    pages[0].topOut();
    const { replay, expect: expected } = await until(() => server.results[0]);
    expect(verifyMatch(replay, { expect: expected }).games[1].repeat.delay).toBe(300);
  });

  it('ends a break by itself', async () => {
    const pages = await gather(await serve({ limits: { breakMs: 50 } }));
    await startRound(pages);
    pages[1].topOut();
    await pages[0].playing(2);
    expect(pages[0].room.round.number).toBe(2);
  });

  it("plays five-cell pieces, and a host's own rules with its seed", async () => {
    const own = deriveRules(modernRules(), { id: 'own', width: 8 });
    const hard = { rules: classicRules({ pieces: 'hard' }) };
    const server = await serve({ games: { hard, own: { title: 'Ours', rules: own, seed: 'x' } } });
    const menu = openPage(server);
    menu.loadGames();
    const settings = { board: [], pace: 1, gravity: true };
    expect(await until(() => menu.get().games)).toEqual([
      { name: 'hard', rules: hard.rules.id, ruleOptions: hard.rules.options, settings },
      { name: 'own', title: 'Ours', rules: own.id, ruleOptions: own.options, settings },
    ]);
    for (const game of ['hard', 'own']) {
      const pages = await gather(server, ['Ann', 'Ben'], { game, rules: [own] });
      await startRound(pages);
      pages[0].topOut();
      await inPhase(pages, 'break');
      const { replay, expect: expected } = server.results.at(-1);
      expect(expected.rules).toBe(game === 'own' ? own : hard.rules);
      expect(verifyMatch(replay, { expect: expected })).toMatchObject({ ok: true, winner: 1 });
    }
    expect(server.results[1].expect.seed).toBe('x');
  });

  it('hands garbage to its receiver alone', async () => {
    const rules = deriveRules(modernRules(), { id: 'fierce', attack: () => 2 });
    const games = { fierce: { rules, board: ['III....III', 'IIIIIIIII.'], queue: ['I'] } };
    const server = await serve({ games });
    const pages = await gather(server, ['Ann', 'Ben', 'Cy'], { rules: [rules] });
    await startRound(pages);
    pages[0].match.game.dispatch('hardDrop');
    const garbageOf = ({ messages }) => messages.filter(({ type }) => type === 'garbage');
    await until(() => garbageOf(pages[1]).length);
    for (const page of pages.slice(1)) page.match.game.end();
    await inPhase(pages, 'break');
    expect(pages.map(garbageOf)).toMatchObject([[], [{ number: 0, rows: 2 }], []]);
    const { replay, expect: expected } = server.results[0];
    expect(verifyMatch(replay, { expect: expected }).ok).toBe(true);
  });

  it('tells onResult of the help that a game noted', async () => {
    const server = await serve();
    const pages = await gather(server);
    await startRound(pages);
    const entries = [[0, { type: 'assist', assist: 'bot' }]];
    pages[0].send('report', { round: 1, epoch: 0, from: 0, time: 0, entries });
    pages[0].leave();
    await until(() => server.results.length);
    expect(server.results[0].assists).toEqual([['bot'], []]);
  });

  it('takes a code in lower case, with spaces and dashes', async () => {
    const server = await serve();
    const { code } = (await enter(server, { kind: 'make' })).room;
    expect(code).toMatch(/^[ACDEFHJKMNPQRTWXY34679]{10}$/);
    const typed = ` ${code.slice(0, 3)}-${code.slice(3, 6)}\u00a0–${code.slice(6)}\n`.toLowerCase();
    expect((await enter(server, { kind: 'join', code: typed })).room.code).toBe(code);
    for (const code of ['AAAAAAAAAA', '', '__proto__']) {
      await expectDropped(await enter(server, { kind: 'join', code }), 'noSuchRoom');
      await expectDropped(await enter(server, { kind: 'watch', code }), 'noSuchRoom');
    }
  });

  it('clears readiness when the maker changes the setup, which a series then keeps', async () => {
    const pages = await gather(await serve());
    const [ann, ben] = pages;
    ben.send('ready', true);
    await until(() => ben.me.isReady);
    ann.send('setup', { game: 'hard', winsNeeded: 3 });
    await until(() => ben.room.game === 'hard');
    expect([ben.room.winsNeeded, ben.me.isReady]).toEqual([3, false]);
    await startRound(pages);
    ann.send('setup', { winsNeeded: 1 });
    ann.topOut();
    await inPhase(pages, 'break');
    expect(ann.room.winsNeeded).toBe(3);
  });

  it('passes on the maker, and closes when all have left', async () => {
    const server = await serve();
    const [ann, ben] = await gather(server);
    ann.leave();
    await until(() => ben.room.maker === ben.room.you);
    ben.leave();
    await expect.poll(() => health(server)).toMatchObject({ rooms: 0, clients: 0 });
  });

  it('lets the maker remove a player, but not to win a round', async () => {
    const server = await serve();
    const [ann, ben] = await gather(server);
    await startRound([ann, ben]);
    ann.send('remove', ben.room.you);
    ann.topOut();
    await until(() => server.results.length);
    expect(server.results[0].winner).toBe(1);
    ann.send('remove', ben.room.you);
    await expectDropped(ben, 'removed');
    expect(ben.resume()).toBe(false);
  });

  it('counts leaving as resigning, and ends a series that is down to one', async () => {
    const server = await serve();
    const pages = await gather(server, ['Ann', 'Ben', 'Cy']);
    const [ann, ben, cy] = pages;
    await startRound(pages);
    cy.leave();
    ben.leave();
    await inPhase([ann], 'lobby');
    expect(server.results[0].winner).toBe(0);
    expect(namesIn(ann)).toEqual(['Ann']);
    expect(ann.room.round).toMatchObject({ isFinal: true, sides: [{ wins: 1 }, {}, {}] });
  });

  it('shows a round to latecomers, and seats a player among them after the series', async () => {
    const server = await serve();
    const pages = await gather(server);
    const { code } = pages[0].room;
    await startRound(pages);
    const cy = await enter(server, { kind: 'join', code }, 'Cy');
    await cy.playing(1);
    expect(cy.room).toMatchObject({ isWaiting: true, spectators: 1 });
    expect(cy.match.side).toBe(null);
    pages[1].topOut();
    await inPhase([...pages, cy], 'break');
    expect(cy.match.getState().winner).toBe(0);

    const watcher = await enter(server, { kind: 'watch', code });
    await watcher.playing(1);
    expect(watcher.match.getReplay()).toBe(server.results[0].replay);
    await startRound(pages);
    pages[1].topOut();
    await inPhase([cy, watcher], 'lobby');
    expect(namesIn(watcher)).toEqual(['Ann', 'Ben', 'Cy']);
    expect(cy.room).toMatchObject({ isWaiting: false, spectators: 1 });
  });

  it('seats eight, however many ask at once', async () => {
    const server = await serve({ limits: { spectators: 1 } });
    const { code } = (await enter(server, { kind: 'make' })).room;
    const kinds = [...Array(10).fill('join'), 'watch', 'watch'];
    const pages = await Promise.all(kinds.map((kind) => enter(server, { kind, code })));
    const refused = pages.filter(({ error }) => error);
    expect(refused.map(({ error }) => error.code)).toEqual(Array(4).fill('roomFull'));
    const { get } = pages.find(({ room }) => room);
    await until(() => get().room.players.length === 8 && get().room.spectators === 1);
  });
});

describe('a quick match', () => {
  const quick = { kind: 'quick' };

  it('brings a crowd together by game, eight to a room', async () => {
    const server = await serve({ limits: { quickStartMs: 60_000 } });
    const entries = [...Array(18).fill(quick), { ...quick, game: 'hard' }];
    const pages = await Promise.all(entries.map((entry) => enter(server, entry)));
    const codes = pages.map(({ room }) => room.code);
    const sizes = [...new Set(codes)].map((code) => codes.filter((each) => each === code).length);
    expect(sizes.sort()).toEqual([1, 2, 8, 8]);
    await until(() => pages[0].room.startsIn > 0);
    expect(pages[18].room).toMatchObject({ startsIn: null, maker: null, winsNeeded: 1 });
  });

  it('starts by itself, and then plays again with only those who ask', async () => {
    const server = await serve();
    const [ann, ben] = [await enter(server, quick, 'Ann'), await enter(server, quick, 'Ben')];
    await Promise.all([ann.playing(1), ben.playing(1)]);
    const elsewhere = await enter(server, quick);
    expect(elsewhere.room.code).not.toBe(ann.room.code);
    elsewhere.leave();
    ben.topOut();
    await inPhase([ann, ben], 'lobby');
    expect(ann.room).toMatchObject({ startsIn: null, round: { isFinal: true } });

    ann.send('ready', true);
    const cy = await enter(server, quick, 'Cy');
    await Promise.all([cy.playing(2), ben.playing(2)]);
    expect(cy.room.round.sides.map(({ name }) => name)).toEqual(['Ann', 'Cy']);
    expect(ben.match.side).toBe(null);
  });

  it('gives the seat of someone who does nothing to the opponent of a lone player', async () => {
    const server = await serve({ limits: { quickStartMs: 60_000 } });
    const pages = [];
    for (let count = 0; count < 8; count++) pages.push(await enter(server, quick));
    for (const page of pages.slice(1)) page.send('ready', false);
    await until(() => pages[0].room.players.filter(({ isReady }) => isReady).length === 1);
    const newcomer = await enter(server, quick);
    expect(newcomer.room.code).toBe(pages[0].room.code);
    expect(newcomer.room.players).toHaveLength(8);
    await expectDropped(pages[1], 'idle');
  });

  it('brings together one who stays for a rematch and one who came meanwhile', async () => {
    const server = await serve();
    const [ann, ben] = [await enter(server, quick, 'Ann'), await enter(server, quick, 'Ben')];
    await ann.playing(1);
    const cy = await enter(server, quick, 'Cy');
    ben.leave();
    await inPhase([ann], 'lobby');
    ann.send('ready', true);
    await inPhase([ann, cy], 'round');
    expect(cy.room.code).toBe(ann.room.code);
    expect(namesIn(cy).sort()).toEqual(['Ann', 'Cy']);
  });

  it('is what watching with no code finds, and only while it is played', async () => {
    const server = await serve();
    await startRound(await gather(server));
    const ann = await enter(server, quick);
    await expectDropped(await enter(server, { kind: 'watch' }), 'nothingToWatch');
    await enter(server, quick);
    await ann.playing(1);
    const watcher = await enter(server, { kind: 'watch' });
    expect(watcher.room).toMatchObject({ code: ann.room.code, phase: 'round' });
  });
});
