import { setTimeout as sleep } from 'node:timers/promises';
import { type Benchmark, formatCount, type Row } from '../shared/report.ts';
import { percentile } from '../shared/statistics.ts';
import type { RoomPlan } from './players.ts';
import { type Rig, withServer } from './rig.ts';

const LOADS = [2, 8].flatMap((size) => [504, 752, 1000].map((players) => ({ players, size })));

/** Rooms open over this time, so that their rounds are out of step. The countdown then has to pass. */
const RAMP_MS = 10_000;
const WARM_UP_MS = 10_000;
const MEASURE_MS = 40_000;

async function openRooms({ players }: Rig, count: number, plan: RoomPlan): Promise<() => void> {
  const rooms = Array.from({ length: count }, async (_, index) => {
    await sleep((index / count) * (plan.roundMs ?? RAMP_MS));
    return players.openRoom(plan);
  });
  const opened = await Promise.all(rooms);
  return () => {
    for (const room of opened) room.close();
  };
}

async function measureLoad(rig: Rig, players: number, size: number): Promise<Row> {
  const tally = rig.players.createTally();
  const empty = await rig.usage(true);
  const close = await openRooms(rig, players / size, { url: rig.url, size, tally });
  await sleep(WARM_UP_MS);
  Object.assign(tally, { relays: [], pieces: 0 });
  const [before, ownBefore, start] = [await rig.usage(), process.cpuUsage(), performance.now()];
  await sleep(MEASURE_MS);
  const [after, own] = [await rig.usage(), process.cpuUsage(ownBefore)];
  const seconds = (performance.now() - start) / 1000;
  const { relays, pieces, takeovers, errors } = structuredClone(tally);
  const full = await rig.usage(true);
  close();
  const each = (total: number): number => total / seconds / players;
  const shareOfCore = (ms: number): string => `${Math.round(ms / seconds / 10)}%`;
  return {
    Players: formatCount(players),
    'In a room': `${size}`,
    'Pieces a second': each(pieces).toFixed(2),
    Attacks: formatCount(relays.length),
    'Median ms': percentile(relays, 0.5).toFixed(1),
    '99th percentile': percentile(relays, 0.99).toFixed(1),
    "Server's longest stall": after.delayMs.toFixed(1),
    "Server's CPU": shareOfCore(after.cpuMs - before.cpuMs),
    "Bots' CPU": shareOfCore((own.user + own.system) / 1000),
    'B/s for each other board': formatCount(each(after.bytesOut - before.bytesOut) / (size - 1)),
    'B/s sent': formatCount(each(after.bytesIn - before.bytesIn)),
    'Heap each': `${formatCount(((full.heap ?? 0) - (empty.heap ?? 0)) / players / 1000)} kB`,
    Resident: `${formatCount(after.rss / 1e6)} MB`,
    'Takeovers and errors': `${takeovers + errors.length}`,
  };
}

export const onlineLoad: Benchmark = {
  name: 'online',
  title: `One server process on loopback: bots play for ${MEASURE_MS / 1000} s, and attacks are timed`,
  async run() {
    const rows: Row[] = [];
    for (const { players, size } of LOADS) {
      rows.push(await withServer((rig) => measureLoad(rig, players, size)));
    }
    return rows;
  },
};

const ROUNDS = 6000;
const ROUNDS_PER_SAMPLE = 1000;
const ROOMS = 125;

export const onlineMemory: Benchmark = {
  name: 'online-memory',
  title: `A server's heap over ${formatCount(ROUNDS)} rounds of two seconds, each time after all have left`,
  run: () =>
    withServer(async (rig) => {
      const rows: Row[] = [];
      const plan = { url: rig.url, size: 2, tally: rig.players.createTally(), roundMs: 2000 };
      for (let done = 0; ; ) {
        const { heap = 0, rounds, rss } = await rig.usage(true);
        const figures = {
          Heap: `${(heap / 1e6).toFixed(2)} MB`,
          Resident: `${formatCount(rss / 1e6)} MB`,
        };
        rows.push({ Rounds: `${rounds}`, ...figures });
        if (rounds >= ROUNDS) return rows;
        done += ROUNDS_PER_SAMPLE;
        const close = await openRooms(rig, ROOMS, plan);
        while ((await rig.usage()).rounds < done) await sleep(200);
        close();
        await sleep(2000);
      }
    }),
};
