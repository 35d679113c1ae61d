// A server in a process of its own, which tells its parent what it has used.
import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { modernRules } from '@minofall/engine';
import { startServer } from '@minofall/server';
import { readHeap } from '../shared/heap.ts';

/** Totals since the process began. */
export interface Usage {
  readonly cpuMs: number;
  /** On the sockets that are open, with WebSocket's framing and without TCP's. */
  readonly bytesOut: number;
  readonly bytesIn: number;
  readonly rounds: number;
  readonly rss: number;
  /** The event loop's longest delay, since the last time that it was asked. */
  readonly delayMs: number;
  /** Only if it is asked for, since collecting garbage stalls the server. */
  readonly heap?: number;
}

const sockets = new Set<Socket>();
subscribe('net.server.socket', (message) => {
  const { socket } = message as { socket: Socket };
  sockets.add(socket.on('close', () => sockets.delete(socket)));
});

const delay = monitorEventLoopDelay();
delay.enable();

let rounds = 0;
const server = await startServer({
  port: 0,
  log: false,
  games: { modern: { rules: modernRules() }, still: { rules: modernRules(), gravity: false } },
  onResult: () => rounds++,
  // All clients have one address here.
  limits: { connectionsPerAddress: Infinity, attemptsPerMinute: Infinity, rooms: Infinity },
});

process.on('message', (wantsHeap) => {
  const { user, system } = process.cpuUsage();
  const total = (name: 'bytesWritten' | 'bytesRead'): number =>
    [...sockets].reduce((sum, socket) => sum + socket[name], 0);
  const usage: Usage = {
    cpuMs: (user + system) / 1000,
    bytesOut: total('bytesWritten'),
    bytesIn: total('bytesRead'),
    rounds,
    rss: process.memoryUsage.rss(),
    delayMs: delay.max / 1e6,
    heap: wantsHeap ? readHeap() : undefined,
  };
  delay.reset();
  process.send?.(usage);
});
process.on('disconnect', () => process.exit());
process.send?.(server.url);
