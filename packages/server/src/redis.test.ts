import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, it } from 'vitest';
import {
  enter,
  expectDropped,
  gather,
  health,
  inPhase,
  QUICK_TIMES,
  serve,
  startRound,
  until,
} from './testing/clients';
import { launch, startCommand } from './testing/command';
import { listen } from './testing/network';

const PASSWORD = 'hunter2';
const CONFIG = `export default ${JSON.stringify({ limits: QUICK_TIMES })};`;
const quick = { kind: 'quick' };

/** To Redis, port 0 means no TCP at all. */
async function freePort() {
  const probe = createServer();
  const { port } = await listen(probe);
  await once(probe.close(), 'close');
  return port;
}

async function startRedis(wantedPort) {
  const port = wantedPort ?? (await freePort());
  const flags = [
    '--bind',
    '127.0.0.1',
    '--port',
    `${port}`,
    '--save',
    '',
    '--requirepass',
    PASSWORD,
  ];
  const redis = launch('redis-server', flags);
  await until(() => redis.output.includes('Ready to accept connections'));
  return Object.assign(redis, { port, url: `redis://:${PASSWORD}@127.0.0.1:${port}` });
}

async function startSite() {
  const redis = await startRedis();
  return Promise.all([0, 1].map(() => startCommand(['--redis', redis.url], CONFIG)));
}

/** Whether the log of `server` has the room that `page` is in. */
const hosts = (server, { room }) => server.output.includes(`room ${room.code.slice(0, 4)}: opened`);

it('matches players across two processes, and drains one while the other serves', async () => {
  const [one, two] = await startSite();
  for (const game of ['modern', 'classic', 'hard', 'console', 'quatris']) {
    const pair = await Promise.all([one, two].map((server) => enter(server, { ...quick, game })));
    expect(pair[0].room.code).toBe(pair[1].room.code);
    await inPhase(pair, 'round');
  }
  const watcher = await enter(two, { kind: 'watch' });
  expect(watcher.room.phase).toBe('round');

  const ann = await enter(one, { kind: 'make' });
  const home = await until(() => [one, two].find((server) => hosts(server, ann)));
  const away = home === one ? two : one;
  const ben = await enter(away, { kind: 'join', code: ann.room.code });
  await startRound([ann, ben]);
  ben.close();
  ben.resume();
  await until(() => ben.get().status === 'inside');
  ben.topOut();
  await inPhase([ann, ben], 'break');
  expect(ann.match.getState().winner).toBe(0);

  home.child.kill('SIGTERM');
  await expectDropped(ben, 'shuttingDown');
  expect(await home.exited).toBe(0);
  await startRound(await gather(away));
  expect(one.output + two.output).not.toContain(PASSWORD);
});

it('loses only the rooms of a process that is killed, and goes on matchmaking', async () => {
  const [survivor, victim] = await startSite();
  // A new room goes to the process with the fewest.
  const kept = await gather(survivor);
  const waiting = await enter(survivor, quick);
  await until(() => hosts(survivor, kept[0]) && hosts(victim, waiting));
  await startRound(kept);

  victim.child.kill('SIGKILL');
  await victim.exited;
  const [made, ...pair] = await Promise.all(
    [{ kind: 'make' }, quick, quick].map((entry) => enter(survivor, entry)),
  );
  await expectDropped(waiting, 'roomLost');
  expect(made.get().status).toBe('inside');
  expect(pair[0].room.code).toBe(pair[1].room.code);
  await inPhase(pair, 'round');

  kept[1].topOut();
  await inPhase(kept, 'break');
  expect(kept[0].statuses).toEqual(['joining', 'inside']);
});

it('plays on while Redis is away, and takes players again when it is back', async () => {
  const redis = await startRedis();
  const server = await serve({ redis: redis.url });
  const pages = await gather(server);
  redis.child.kill('SIGKILL');
  await until(async () => (await health(server)).status === 'noRedis');
  await expectDropped(await enter(server, quick), 'unreachable');
  await startRound(pages);
  pages[1].topOut();
  await inPhase(pages, 'break');

  const second = await startRedis(redis.port);
  await until(async () => (await health(server)).status === 'ok');
  const watcher = await enter(server, { kind: 'watch', code: pages[0].room.code });
  expect(watcher.room.players).toHaveLength(2);

  second.child.kill('SIGKILL');
  await until(async () => (await health(server)).status === 'noRedis');
  await server.close();
  await expectDropped(watcher, 'shuttingDown');
});

it('keeps the seat of a player whose room has lost its listing', async () => {
  const redis = await startRedis();
  const [, ben] = await gather(await serve({ redis: redis.url }));
  ben.close();
  const flags = ['-h', '127.0.0.1', '-p', `${redis.port}`, '-a', PASSWORD, 'del', 'roomcaches'];
  expect(await launch('redis-cli', flags).exited).toBe(0);
  ben.resume();
  await until(() => ben.get().status !== 'joining');
  expect(ben.get()).toMatchObject({ status: 'inside', error: null });
});

it('says that a password is wrong or that nothing listens, without the password', async () => {
  const redis = await startRedis();
  const url = redis.url.replace(PASSWORD, 'wrong-guess');
  await expect(serve({ redis: url })).rejects.toThrow(/^(?!.*wrong-guess).*Redis at .*WRONGPASS/);
  redis.child.kill('SIGKILL');
  await redis.exited;
  await expect(serve({ redis: url })).rejects.toThrow(/^(?!.*wrong-guess).*ECONNREFUSED/);
});
