// Raw requests, and a network on loopback that can fail.
import { once } from 'node:events';
import { request } from 'node:http';
import { connect, createServer } from 'node:net';
import { PROTOCOL } from '@minofall/engine/internal';
import { onTestFinished } from 'vitest';

/** Resolves to the answer, or for a WebSocket that was accepted to the status 101. */
export function call({ url }, path, { body, headers } = {}) {
  return new Promise((resolve, reject) => {
    const method = body === undefined ? 'GET' : 'POST';
    const sent = request(url + path, { method, headers, agent: false }, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      resolve({
        status: response.statusCode,
        headers: response.headers,
        ...JSON.parse(text || '{}'),
      });
    });
    sent.on('error', reject).on('upgrade', (_, socket) => {
      resolve({ status: 101, socket: socket.on('error', () => {}).resume() });
    });
    sent.end(typeof body === 'object' ? JSON.stringify({ protocol: PROTOCOL, ...body }) : body);
  });
}

/** A WebSocket that sends only what the test writes to it. */
export function openBareSocket(server, { room, sessionId }, headers = {}) {
  const path = `/${room.processId}/${room.roomId}?sessionId=${sessionId}`;
  const handshake = {
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': '13',
    'sec-websocket-key': Buffer.alloc(16).toString('base64'),
  };
  return call(server, path, { headers: { ...handshake, ...headers } });
}

export async function upgrade(server, reservation, headers) {
  const { status, socket } = await openBareSocket(server, reservation, headers);
  socket?.destroy();
  return status;
}

/** Listens on a free port until the test ends. */
export async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const { port } = server.address();
  return { port, url: `http://127.0.0.1:${port}` };
}

/** A way to `server` whose connections can be broken. New ones work, unless `isDown`. */
export async function createRelay({ port }) {
  const pairs = [];
  const relay = {
    isDown: false,
    cut() {
      for (const socket of pairs.flat()) socket.destroy();
    },
    /** The client sees its sockets close, and the server sees nothing. */
    cutClientSide() {
      for (const [client, server] of pairs) {
        client.unpipe(server);
        client.destroy();
      }
    },
    /** Nothing more reaches the client, and nothing closes. It affects WebSockets alone. */
    stallDownlink() {
      for (const [client, server] of pairs) if (client.isWebSocket) server.unpipe(client);
    },
  };
  const listener = createServer((client) => {
    if (relay.isDown) return client.destroy();
    const server = connect(port, '127.0.0.1');
    for (const socket of [client, server]) socket.on('error', () => {});
    client.pipe(server).pipe(client);
    client.once('data', (head) => {
      client.isWebSocket = /upgrade: websocket/i.test(head);
    });
    pairs.push([client, server]);
  });
  onTestFinished(relay.cut);
  return Object.assign(relay, await listen(listener));
}
