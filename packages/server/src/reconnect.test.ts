import { verifyMatch } from '@minofall/engine/match';
import { describe, expect, it } from 'vitest';
import {
  createStorage,
  enter,
  expectDropped,
  gather,
  health,
  inPhase,
  openPage,
  serve,
  startRound,
  until,
} from './testing/clients';
import { createRelay } from './testing/network';

/** Ann and Ben in a round, with Ben on a network that can fail. */
async function playThroughRelay(options, pageOptions) {
  const server = await serve(options);
  const relay = await createRelay(server);
  const ann = await enter(server, { kind: 'make' }, 'Ann');
  const ben = await enter(relay, { kind: 'join', code: ann.room.code }, 'Ben', pageOptions);
  await startRound([ann, ben]);
  return { server, relay, ann, ben };
}

const ONE_RETURN = ['joining', 'inside', 'reconnecting', 'inside'];

describe('a lost connection', () => {
  it.each(['cut', 'cutClientSide', 'stallDownlink'])(
    'returns to the same round after %s',
    async (fail) => {
      const { server, relay, ann, ben } = await playThroughRelay();
      const { you } = ben.room;
      relay[fail]();
      await until(() => ben.messages.filter(({ own }) => own).length >= 2);
      expect(ben.statuses).toEqual(ONE_RETURN);
      expect(ben.room).toMatchObject({ you, round: { id: 1 } });
      ben.topOut();
      await inPhase([ann, ben], 'break');
      const { replay, expect: expected } = server.results[0];
      expect(verifyMatch(replay, { expect: expected })).toMatchObject({ ok: true, winner: 0 });
      expect(ann.statuses).toEqual(['joining', 'inside']);
    },
  );

  it('keeps trying while the network is down, with blocked storage too', async () => {
    const blocked = () => {
      throw new Error('SecurityError');
    };
    const storage = { getItem: blocked, setItem: blocked, removeItem: blocked };
    const { relay, ann, ben } = await playThroughRelay({}, { storage });
    relay.isDown = true;
    relay.cut();
    await until(() => !ann.room.players[1].isConnected && ben.get().status === 'reconnecting');
    expect(ben.room.phase).toBe('round');
    relay.isDown = false;
    await until(() => ann.room.players[1].isConnected && ben.get().status === 'inside');
    expect(ben.statuses).toEqual(ONE_RETURN);
  });

  it('resigns when the seat is no longer kept', async () => {
    const { server, relay, ann, ben } = await playThroughRelay({ limits: { reconnectMs: 100 } });
    relay.isDown = true;
    relay.cut();
    await expectDropped(ben, 'roomLost');
    await inPhase([ann], 'lobby');
    expect(server.results[0].winner).toBe(0);
    expect(ben.resume()).toBe(false);
  });
});

describe('a reload', () => {
  it('resumes the seat, again and again, and sees the end of a round that it missed', async () => {
    const server = await serve();
    let [ann, ben] = await gather(server);
    const { you } = ben.room;
    await startRound([ann, ben]);
    for (let count = 0; count < 3; count++) {
      ben.close();
      ben = openPage(server, { storage: ben.storage });
      // React's strict mode mounts twice.
      ben.resume();
      ben.close();
      expect(ben.resume()).toBe(true);
      await ben.playing(1);
      expect([ben.room.you, ben.match.side]).toEqual([you, 1]);
    }
    ben.topOut();
    await inPhase([ann], 'break');
    ann.close();
    ann = openPage(server, { storage: ann.storage });
    ann.resume();
    await ann.playing(1);
    expect(ann.match.getState()).toMatchObject({ status: 'over', winner: 0 });
    expect(ann.room.maker).toBe(ann.room.you);
  });

  it('is told when its room has gone', async () => {
    const server = await serve({ limits: { reconnectMs: 0 } });
    const ann = await enter(server, { kind: 'make' });
    ann.close();
    await until(async () => (await health(server)).rooms === 0);
    ann.resume();
    await expectDropped(ann, 'roomLost');
  });

  it('leaves the seat with the first tab when the tab was duplicated', async () => {
    const server = await serve();
    const ann = await enter(server, { kind: 'make' });
    const copy = openPage(server, { storage: createStorage(new Map(ann.storage.items)) });
    expect(copy.resume()).toBe(true);
    await expectDropped(copy, 'seatInUse');
    expect(ann.statuses).toEqual(['joining', 'inside']);
  });
});
