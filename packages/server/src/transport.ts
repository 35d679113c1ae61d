import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { GameRoom } from './room';

/** Colyseus's transport, with no HTTP server of its own. It gets only the sockets that are let in. */
export class Transport extends WebSocketTransport {
  constructor(maxPayload: number) {
    // Each room pings its own clients, so that a thousand pings do not fall in one moment.
    super({ noServer: true, pingInterval: 0, maxPayload });
  }

  /** Colyseus would open a socket first, and log an error for each that has no seat. */
  hasSeat({ url = '' }: IncomingMessage): boolean {
    const [, code = '', query] = /\/(\w+)\?(.*)$/.exec(url) ?? [];
    const room = matchMaker.getLocalRoomById(code);
    const { sessionId = '', reconnectionToken } = Object.fromEntries(new URLSearchParams(query));
    return room instanceof GameRoom && room.hasReservedSeat(sessionId, reconnectionToken);
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.wss.handleUpgrade(request, socket, head, (client) => {
      this.wss.emit('connection', client, request);
    });
  }

  cutAll(): void {
    for (const client of this.wss.clients) client.terminate();
  }
}
