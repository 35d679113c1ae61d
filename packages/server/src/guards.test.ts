import { createServer } from 'node:http';
import { deriveRules, modernRules } from '@minofall/engine';
import { PROTOCOL } from '@minofall/engine/internal';
import { spitefulRules } from '@minofall/engine/variants';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openRawRoom } from '../../online/src/connection/testing/raw-room';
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
import { call, createRelay, listen, openBareSocket, upgrade } from './testing/network';

const make = { kind: 'make' };
const reserve = (server, body = make, headers = {}) => call(server, '/enter', { body, headers });

describe('origins', () => {
  async function statusesFor(server, headers) {
    const socket = await upgrade(server, await reserve(server), headers);
    const games = await call(server, '/games', { headers });
    return [games.status, (await reserve(server, make, headers)).status, socket];
  }

  it("lets in only this machine's pages and programs, until origins are listed", async () => {
    const server = await serve();
    expect(server.url).toBe(`http://127.0.0.1:${server.port}`);
    for (const origin of ['http://localhost:5173', 'https://127.0.0.1', 'http://[::1]:3000']) {
      expect(await statusesFor(server, { origin })).toEqual([200, 200, 101]);
    }
    expect(await statusesFor(server, {})).toEqual([200, 200, 101]);
    for (const origin of [
      'https://a.test',
      'http://localhost.a.test',
      'http://127.0.0.1.a.test',
      'null',
      '',
    ]) {
      expect(await statusesFor(server, { origin })).toEqual([403, 403, 403]);
    }
    expect(await statusesFor(server, { host: 'rebound.test' })).toEqual([403, 403, 403]);
    expect(server.lines.filter((line) => line.includes('not in origins'))).toHaveLength(1);
  });

  it('lets in the listed origins and no others, and tells browsers so', async () => {
    const server = await serve({ origins: ['https://Play.test:443/'] });
    const origin = 'https://play.test';
    expect(await statusesFor(server, { origin, host: 'server.test' })).toEqual([200, 200, 101]);
    for (const origin of ['http://play.test', 'https://play.test:8443', 'http://localhost']) {
      expect(await statusesFor(server, { origin })).toEqual([403, 403, 403]);
      const { headers } = await call(server, '/health', { headers: { origin } });
      expect(headers).not.toHaveProperty('access-control-allow-origin');
    }
    const { headers } = await reserve(server, make, { origin });
    expect(headers['access-control-allow-origin']).toBe(origin);
  });
});

describe('matchmaking', () => {
  it("has none of Colyseus's routes, and takes no option from a client", async () => {
    const server = await serve();
    const { code } = (await enter(server, make)).room;
    for (const path of ['/matchmake', '/matchmake/private', '/matchmake/join/private']) {
      expect((await call(server, path)).status).toBe(404);
      expect((await call(server, path, { body: {} })).status).toBe(404);
    }
    const forged = { kind: 'quick', roomId: code, site: null, identity: { name: 'Root' }, seed: 1 };
    const page = await enter(server, forged, 'Ann');
    expect(page.room.code).not.toBe(code);
    expect(namesIn(page)).toEqual(['Ann']);
  });

  it('refuses bad requests with a code and a sentence', async () => {
    const server = await serve();
    const cases = [
      ['{', 'invalid'],
      ['null', 'invalid'],
      [{ kind: 'list' }, 'invalid'],
      [{ kind: 'join' }, 'invalid'],
      [{ kind: 'join', code: { $ne: '' } }, 'invalid'],
      [{ ...make, name: 7 }, 'invalid'],
      [{ ...make, game: 'constructor' }, 'unknownGame'],
      [{ ...make, protocol: PROTOCOL + 1 }, 'version'],
      [{ ...make, name: 'x'.repeat(9000) }, 'overLimit'],
    ];
    for (const [body, code] of cases) {
      expect((await reserve(server, body)).error).toEqual({ code, message: expect.any(String) });
    }
    expect(await health(server)).toMatchObject({ status: 'ok', rooms: 0 });
  });

  it("gives nobody another's seat", async () => {
    const server = await serve();
    const [ann, ben] = await gather(server);
    const { code, you } = ben.room;
    const seat = { room: { processId: 'any', roomId: code }, sessionId: you };
    expect(await upgrade(server, seat)).toBe(403);
    ben.close();
    await until(() => !ann.room.players[1].isConnected);
    expect(await upgrade(server, seat)).toBe(403);
    for (const token of [you, '', '__proto__', 'constructor']) {
      const { error } = await call(server, '/return', { body: { code, token } });
      expect(error.code).toBe('roomLost');
    }
  });

  it('tells a page of a server that is down, of another version, or something else', async () => {
    const answers = ['<html>', '{}', 'null', JSON.stringify({ protocol: PROTOCOL + 1 })];
    const other = await listen(createServer((_, response) => response.end(answers.shift())));
    const down = Object.assign(await createRelay(other), { isDown: true });
    const codes = [];
    for (const server of [down, { url: 'no address' }, other, other, other, other]) {
      const page = openPage(server);
      page.loadGames();
      codes.push((await until(() => page.error)).code);
    }
    expect(codes).toEqual([...Array(5).fill('unreachable'), 'version']);
    await expectDropped(await enter(down, make), 'unreachable');
  });
});

describe('limits', () => {
  it('limits rooms', async () => {
    const server = await serve({ limits: { rooms: 2 } });
    const pages = await Promise.all([make, make, make].map((entry) => enter(server, entry)));
    expect(pages.flatMap(({ error }) => error?.code ?? [])).toEqual(['serverFull']);
    await expectDropped(await enter(server, { kind: 'quick' }), 'serverFull');
  });

  it("limits an address's attempts, whatever it says that it forwards", async () => {
    const server = await serve({ limits: { attemptsPerMinute: 2 } });
    const statuses = [];
    for (const address of ['192.0.2.1', '192.0.2.2', '192.0.2.3']) {
      const headers = { 'x-forwarded-for': address, 'x-real-ip': address };
      statuses.push((await reserve(server, { kind: 'join', code: 'A' }, headers)).status);
    }
    expect(statuses).toEqual([404, 404, 429]);
  });

  it("goes by the address that the host's proxy saw, and by subscriber in IPv6", async () => {
    const server = await serve({ proxies: 1, limits: { attemptsPerMinute: 1 } });
    const cases = [
      ['192.0.2.1', 200],
      ['192.0.2.9, ::ffff:192.0.2.1', 429],
      ['192.0.2.1, 192.0.2.2:5000', 200],
      ['192.0.2.2:5001', 429],
      ['2001:db8::1', 200],
      ['2001:db8:0:0:5::2', 429],
      ['[2001:db8::7]:5000', 429],
      ['2001:db8:0:1::1', 200],
    ];
    for (const [forwarded, status] of cases) {
      expect((await reserve(server, make, { 'x-forwarded-for': forwarded })).status).toBe(status);
    }
  });

  it("limits an address's connections, and counts those that close", async () => {
    const server = await serve({
      limits: { connectionsPerAddress: 2, attemptsPerMinute: Infinity },
    });
    const early = await reserve(server);
    const [ann] = await gather(server);
    await expectDropped(await enter(server, make), 'overLimit');
    expect(await upgrade(server, early)).toBe(403);
    ann.leave();
    await until(async () => (await reserve(server)).status === 200);
  });

  it('drops someone who does nothing', async () => {
    const server = await serve({ limits: { idleMs: 1 } });
    await expectDropped(await enter(server, make), 'idle');
    await expect.poll(() => health(server)).toMatchObject({ rooms: 0 });
  });

  it('counts watching the rest of a round as doing something, for a player who has played', async () => {
    const server = await serve({ limits: { idleMs: 60_000, messagesPerSecond: Infinity } });
    const [ann, ben, cy] = await gather(server, ['Ann', 'Ben', 'Cy']);
    await startRound([ann, ben, cy]);
    ben.topOut();
    await until(() => ann.match.getState().places[1]);
    const clock = performance.now.bind(performance);
    const later = vi.spyOn(performance, 'now').mockImplementation(() => clock() + 60_000);
    onTestFinished(() => later.mockRestore());
    cy.leave();
    await expectDropped(ann, 'idle');
    await until(() => ben.error || ben.room.phase === 'lobby');
    expect(namesIn(ben)).toEqual(['Ben']);
  });

  it('drops a client that does not read', async () => {
    // Each state of the room has the game's name, so a few of them fill the system's buffers.
    const games = { ['x'.repeat(2 ** 20)]: {} };
    const limits = { unreadBytes: 1024, messagesPerSecond: Infinity };
    const lines = [];
    const server = await serve({ limits, games, log: (line) => lines.push(line) });
    const relay = await createRelay(server);
    const { send } = await openRawRoom(relay.url, await reserve(relay));
    relay.stallDownlink();
    await until(() => {
      for (const isReady of [true, false]) send('ready', isReady);
      return lines.some((line) => /overLimit.*does not read/.test(line));
    });
    await expect.poll(() => health(server)).toMatchObject({ rooms: 0 });
  });
});

describe('a client that misbehaves', () => {
  const report = { round: 1, epoch: 0, from: 0, time: 0, entries: [] };

  it('is dropped from a round with a reason, and the others play on', async () => {
    const server = await serve();
    const cases = [
      ['chat', 'hello', 'invalid'],
      ['__proto__', {}, 'invalid'],
      ['ready', 'yes', 'invalid'],
      ['report', null, 'invalid'],
      ['report', { ...report, entries: [[0, { type: 'garbage', rows: 1 }]] }, 'invalid'],
      ['report', { ...report, entries: Array(1100).fill([0, 0]) }, 'overLimit'],
      ['report', { ...report, more: 'x'.repeat(9000) }, 'overLimit'],
      ['setup', { winsNeeded: 1 }, 'invalid'],
    ];
    const pages = await gather(server, [...'ABCDEFGH']);
    const more = await gather(server, [...'ABCD']);
    await Promise.all([startRound(pages), startRound(more)]);
    for (const [index, page] of [...pages.slice(2), ...more.slice(2)].entries()) {
      const [type, body, code] = cases[index];
      page.send(type, body);
      await expectDropped(page, code);
    }
    await until(() => pages[0].room.players.length === 2 && more[0].room.players.length === 2);
    pages[1].topOut();
    await inPhase(pages.slice(0, 2), 'break');
    expect(server.results[0].winner).toBe(0);
    expect(pages[0].statuses).toEqual(['joining', 'inside']);
  });

  it('is dropped for too many messages', async () => {
    const [ann, ben] = await gather(await serve());
    for (let count = 0; count < 2000; count++) ben.send('ready', false);
    await expectDropped(ben, 'overLimit');
    await until(() => ann.room.players.length === 1);
  });

  it('cannot have a room sent a message for each of its own', async () => {
    const [ann, ben] = await gather(await serve());
    let states = 0;
    ann.subscribe(() => states++);
    for (let count = 0; count < 150; count++) ben.send('ready', count % 2 === 0);
    ben.leave();
    await until(() => ann.room.players.length === 1);
    expect(states).toBeLessThan(75);
  });

  it('is over a limit if it asks for too much work', async () => {
    const rules = deriveRules(spitefulRules(), { id: 'endless', topOut: 'clear' });
    const games = { endless: { rules, limit: { time: 1e6 } } };
    const server = await serve({ games, limits: { countdownMs: 60_000 } });
    const [ann, ben] = await gather(server, ['Ann', 'Ben'], { rules });
    await startRound([ann, ben]);
    const drop = { type: 'action', action: 'hardDrop' };
    ben.send('report', { ...report, entries: Array(150).fill([0, drop]) });
    await expectDropped(ben, 'overLimit');
    expect(ben.error.message).toContain('work');
  });

  /** A WebSocket frame from a client, with a mask of zeros. */
  const frameOf = (opcode, ...bytes) =>
    Buffer.from([0x80 + opcode, 0x80 + bytes.length, 0, 0, 0, 0, ...bytes]);
  const [joined, ping] = [frameOf(2, 10), frameOf(9)];

  it('is dropped for too many pings', async () => {
    const server = await serve();
    const { socket } = await openBareSocket(server, await reserve(server));
    socket.write(Buffer.concat([joined, ...Array(2000).fill(ping)]));
    await until(() => server.lines.some((line) => /overLimit.*More than 40/.test(line)));
    socket.destroy();
  });

  it('is cut off if it goes silent, or never confirms that it has joined', async () => {
    const server = await serve();
    const open = async () => (await openBareSocket(server, await reserve(server))).socket;
    const [silent, stuck] = [await open(), await open()];
    silent.write(joined);
    const timer = setInterval(() => stuck.write(ping), 200);
    onTestFinished(() => clearInterval(timer));
    await expect(until(() => silent.closed && stuck.closed)).resolves.toBe(true);
  });

  it('is not dropped for a report that comes after its round', async () => {
    const [ann, ben] = await gather(await serve());
    await startRound([ann, ben]);
    ben.topOut();
    await inPhase([ann, ben], 'break');
    await startRound([ann, ben]);
    ben.send('report', { ...report, epoch: 5 });
    ben.topOut();
    await inPhase([ann], 'lobby');
    expect(ann.room.players).toMatchObject([{ wins: 2 }, { wins: 0 }]);
  });

  it('is dropped for bytes that are no message', async () => {
    const server = await serve();
    const ann = await enter(server, make);
    const ready = [13, 0xa5, ...Buffer.from('ready')];
    const frames = [[], [0], [10], [13], [13, 0xdb, 255], [17, 1, 2], [...ready, 0xc1, 0xc1]];
    frames.push([...ready, 0xdd, 255, 255, 255, 255], [...ready, ...Array(8000).fill(0x91)]);
    // As MessagePack, these are lists within lists, each of which claims 16 million items.
    frames.push([...ready, ...Array(1500).fill([0xdd, 0, 255, 255, 255]).flat()]);
    frames.push([17], [17, 0xdb, 255], [17, ...ready.slice(1)], [17, ...ready.slice(1), 0xc3]);
    for (const frame of [...frames.map((bytes) => Uint8Array.from(bytes)), 'text']) {
      const reservation = await reserve(server, { kind: 'join', code: ann.room.code });
      const { room, heard, closed } = await openRawRoom(server.url, reservation);
      room.connection.send(frame);
      await closed;
      expect(heard.error.code).toBe('invalid');
    }
    await expect.poll(() => health(server)).toMatchObject({ rooms: 1, clients: 1 });
    expect(ann.statuses).toEqual(['joining', 'inside']);
  });

  it('can change nothing as a spectator, and remove nobody unless it made the room', async () => {
    const server = await serve();
    const ann = await enter(server, make, 'Ann');
    const { code, you } = ann.room;
    const messages = { ready: true, setup: { game: 'hard' }, remove: you, report };
    for (const [type, body] of Object.entries(messages)) {
      const watcher = await enter(server, { kind: 'watch', code });
      watcher.send(type, body);
      await expectDropped(watcher, 'invalid');
    }
    const ben = await enter(server, { kind: 'join', code });
    ben.send('remove', you);
    await expectDropped(ben, 'invalid');
    await until(() => ann.room.players.length === 1);
    expect(ann.room).toMatchObject({ game: 'modern', maker: you });

    const quick = await enter(server, { kind: 'quick' });
    quick.send('setup', { game: 'hard' });
    await expectDropped(quick, 'invalid');
  });

  it.each([
    [{ game: 'other' }, 'unknownGame'],
    [{ winsNeeded: 0 }, 'invalid'],
    [{ winsNeeded: 10 }, 'invalid'],
    [{ winsNeeded: '2' }, 'invalid'],
  ])('cannot set up %j even as the maker', async (setup, code) => {
    const ann = await enter(await serve(), make);
    ann.send('setup', setup);
    await expectDropped(ann, code);
  });
});

describe('names', () => {
  it('are one short line of plain text', async () => {
    const server = await serve();
    const cases = [
      ['  Ann \n\t Lee ', 'Ann Lee'],
      ['Zoe\u0308', 'Zoë'],
      ['\u202eevil\u2066\u0000\u001b\u200b\ud800', 'evil'],
      ['<b>&amp;', '<b>&amp;'],
      ['👩\u200d🚀 می\u200cخواهم', '👩\u200d🚀 می\u200cخواهم'],
      ['🙂'.repeat(30), '🙂'.repeat(24)],
      [`x${'\u0336'.repeat(20)}`, `x${'\u0336'.repeat(4)}`],
      ['\u3164\u200d', ''],
    ];
    for (const [given, shown] of cases) {
      expect(namesIn(await enter(server, make, given))).toEqual([shown]);
    }
  });
});

describe("the host's code", () => {
  it('admits, names or refuses each guest, and no secret reaches the log or another client', async () => {
    const asked = [];
    const server = await serve({
      limits: { hookMs: 200 },
      async admit(request) {
        asked.push(request);
        if (request.token === 'slow-secret') await new Promise(() => {});
        if (request.token === 'odd-secret') return { name: 7 };
        if (request.token === 'bad-secret') throw new Error('bad-secret is\nforged');
        return request.token === 'good-secret' && { name: 'Member\n1' };
      },
    });
    const ann = await enter(server, make, { name: ' Ann ', token: 'good-secret' });
    expect(namesIn(ann)).toEqual(['Member 1']);
    expect(asked[0]).toMatchObject({
      name: 'Ann',
      address: '127.0.0.1',
      isSpectator: false,
      headers: { host: `127.0.0.1:${server.port}` },
    });
    const { code } = ann.room;
    for (const token of [undefined, 'slow-secret', 'odd-secret', 'bad-secret']) {
      await expectDropped(await enter(server, { kind: 'watch', code }, { token }), 'notAdmitted');
    }
    expect(server.lines).toContain('admit failed: [token] is forged');

    const ben = await enter(server, { kind: 'join', code }, { token: 'good-secret' });
    const [, seatToken] = [...ann.storage.items.values()][0].split(':');
    expect(JSON.stringify(ben.room)).not.toMatch(new RegExp(`secret|${seatToken}`));
    expect(server.lines.join()).not.toMatch(new RegExp(`secret|${seatToken}|${code}`));
  });

  it('cannot stop a room by throwing in onResult or log', async () => {
    const lines = [];
    const server = await serve({
      onResult: ({ room }) => Promise.reject(new Error(`no database for ${room}.`)),
      log(line) {
        lines.push(line);
        throw new Error('no disk');
      },
    });
    const pages = await gather(server);
    await startRound(pages);
    pages[0].topOut();
    await inPhase(pages, 'break');
    await startRound(pages);
    expect(lines.join()).toContain(
      `onResult failed: no database for ${pages[0].room.code.slice(0, 4)}.`,
    );
  });

  it('ends only its own room when a rule set throws', async () => {
    let isBroken = false;
    const modern = modernRules();
    const enterPiece = (...args) => {
      if (isBroken) throw new Error('broken rules');
      return modern.enter(...args);
    };
    const rules = deriveRules(modern, { id: 'broken', enter: enterPiece });
    const server = await serve({ games: { broken: { rules } } });
    const other = await enter(server, make);
    const pages = await gather(server);
    isBroken = true;
    for (const page of pages) page.send('ready', true);
    await expectDropped(pages[0], 'roomLost');
    expect(server.lines.join()).toContain('broken rules');
    expect(other.get().status).toBe('inside');
  });
});
