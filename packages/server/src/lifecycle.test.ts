import { createServer } from 'node:net';
import { verifyMatch } from '@minofall/engine/match';
import { describe, expect, it, vi } from 'vitest';
import { startServer } from './index';
import { enter, expectDropped, gather, health, serve, startRound, until } from './testing/clients';
import { runCommand, startCommand } from './testing/command';
import { createRelay, listen } from './testing/network';

describe('startServer', () => {
  it('installs no handler for the whole process', async () => {
    const events = ['uncaughtException', 'unhandledRejection', 'SIGTERM', 'SIGINT', 'message'];
    const counts = () => events.map((event) => process.listenerCount(event));
    const before = counts();
    await gather(await serve());
    await vi.dynamicImportSettled();
    expect(counts()).toEqual(before);
  });

  it.each([
    [{ prot: 1 }, /each name in the options of startServer.*"prot"/],
    [{ port: '80' }, /port must be a whole number/],
    [{ host: '' }, /host must be/],
    [{ games: {} }, /games must be/],
    [{ games: { mine: { players: 3 } } }, /"players".*games\.mine/],
    [{ games: { mine: { pace: 9 } } }, /pace.*games\.mine/],
    [{ origins: 'https://a.test' }, /origins must be a list/],
    [{ origins: ['*'] }, /each origin must be/],
    [{ origins: ['https://a.test/play'] }, /each origin must be/],
    [{ limits: { room: 1 } }, /each name in limits/],
    [{ limits: { rooms: 0 } }, /limits\.rooms must be/],
    [{ admit: true }, /admit must be a function/],
    [{ log: true }, /log must be/],
    [{ publicAddress: 'a b' }, /publicAddress must be/],
    [{ redis: 'secret@localhost' }, /^(?!.*secret).*redis must be/],
  ])('names what is wrong with %j', async (options, message) => {
    await expect(startServer({ port: 0, ...options })).rejects.toThrow(message);
  });

  it('says when the port is taken, or another server runs, and starts again after close', async () => {
    const { port } = await listen(createServer());
    await expect(serve({ port })).rejects.toThrow(/port \d+.*another program/);
    const first = await serve();
    await expect(serve()).rejects.toThrow(/one server at a time/);
    await first.close();
    const [ann] = await gather(await serve({ port: first.port }));
    expect(ann.room.players).toHaveLength(2);
  });

  it('says when Redis cannot be reached, without its password', async () => {
    const { port } = await listen(createServer((socket) => socket.resume()));
    const error = await serve({ redis: `redis://:hunter2@127.0.0.1:${port}` }).catch((e) => e);
    expect(error.message).toBe(
      `Minofall: cannot use Redis at 127.0.0.1:${port}: no answer in 5000 ms`,
    );
  });
});

describe('close', () => {
  it('ends a round that outlasts the limit, and waits for onResult', async () => {
    const results = [];
    let finish = () => {};
    const onResult = (result) =>
      new Promise((resolve) => {
        results.push(result);
        finish = resolve;
      });
    const server = await serve({ onResult, limits: { shutdownMs: 50 } });
    const pages = await gather(server);
    await startRound(pages);
    const closed = server.close();
    await until(() => pages[0].room.round.isFinal);
    expect(await health(server)).toMatchObject({ http: 503, status: 'shuttingDown', rooms: 1 });
    finish();
    await closed;
    await expectDropped(pages[0], 'shuttingDown');
    const { replay, expect: expected } = results[0];
    expect(verifyMatch(replay, { expect: expected })).toMatchObject({ ok: true, winner: null });
  });

  it('does not wait for a kept seat or a client that never answers', async () => {
    const server = await serve();
    const relay = await createRelay(server);
    const [ann] = await gather(relay);
    ann.close();
    relay.stallDownlink();
    await server.close();
    expect(server.lines.at(-1)).toBe('stopped');
  });
});

describe('the command', () => {
  it('lets a running round finish on SIGTERM, and then exits', async () => {
    const config = `export default {
      port: 1,
      limits: { countdownMs: 0 },
      onResult: ({ winner }) => console.log('winner', winner),
    };
    setInterval(() => {}, 1000);`;
    const server = await startCommand([], config);
    const waiting = await enter(server, { kind: 'make' });
    const [ann, ben] = await gather(server);
    await startRound([ann, ben]);
    expect(await health(server)).toEqual({
      http: 200,
      status: 'ok',
      protocol: 1,
      rooms: 2,
      clients: 3,
    });

    server.child.kill('SIGTERM');
    await expectDropped(waiting, 'shuttingDown');
    await expectDropped(await enter(server, { kind: 'quick' }), 'shuttingDown');
    expect(await health(server)).toMatchObject({ http: 503, status: 'shuttingDown' });
    ben.close();
    ben.resume();
    await until(() => ben.get().status === 'inside');
    ben.topOut();
    await expectDropped(ann, 'shuttingDown');
    expect(ann.match.getState().winner).toBe(0);
    expect(await server.exited).toBe(0);
    expect(server.output).toContain('winner 0');
  });

  it('names a bad flag or config', async () => {
    const cases = [
      [runCommand(['--prot', '1']), /--prot.*Usage/s],
      [runCommand(['--port', '']), /--port must be a whole number/],
      [runCommand([], 'export const port = 0;'), /the default export of .* must be/],
    ];
    for (const [run, message] of cases) {
      expect(await run.exited).toBe(1);
      expect(run.output).toMatch(message);
    }
  });
});
