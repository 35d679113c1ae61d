import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net';
import { mount } from '../browser/contenders.ts';
import { timeResponses } from '../browser/keys.ts';
import { inBrowser } from '../browser/site.ts';
import type { Benchmark } from '../shared/report.ts';
import { joinRoom } from './page.ts';
import { withServer } from './rig.ts';

const LAG_MS = 200;

function forward(from: Socket, to: Socket): void {
  from.on('data', (bytes) => setTimeout(() => to.write(bytes), LAG_MS));
  from.on('close', () => setTimeout(() => to.destroy(), LAG_MS)).on('error', () => {});
}

/** A way to the server on which every byte takes `LAG_MS`. */
async function slowLineTo(url: string): Promise<Server> {
  const line = createServer((client) => {
    const server = connect(Number(new URL(url).port), '127.0.0.1');
    forward(client, server);
    forward(server, client);
  });
  await once(line.listen(0, '127.0.0.1'), 'listening');
  return line;
}

export const onlineKeys: Benchmark = {
  name: 'online-latency',
  title: `Key to picture on one's own board, with ${LAG_MS} ms of lag each way`,
  run: () =>
    withServer(({ url, players }) =>
      inBrowser(async (visit) => {
        const solo = await visit('minofall?modern', (page) =>
          mount(page).then(() => timeResponses(page)),
        );
        const line = await slowLineTo(url);
        const server = `http://127.0.0.1:${(line.address() as AddressInfo).port}`;
        // The rival is idle in a game with no gravity, so only the keys change the page.
        const rival = players.connect(url);
        const code = await players.enter(rival, { kind: 'make', game: 'still' });
        rival.send('ready', true);
        const online = await visit(`online?server=${server}&code=${code}`, (page) =>
          joinRoom(page).then(() => timeResponses(page)),
        );
        rival.leave();
        line.close();
        return [
          { Game: 'Solo', ...solo },
          { Game: 'Online', ...online },
        ];
      }),
    ),
};
