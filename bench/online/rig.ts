// Starts a server in another process, and loads the bots that play on it.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { fromRoot } from '../../scripts/paths.ts';
import type { Usage } from './server-process.ts';

/** The bundle goes inside the package, where it finds that package's Colyseus. */
async function bundleIn(folder: string, name: string): Promise<string> {
  const outfile = fromRoot('packages', folder, 'node_modules/.cache', `${name}.mjs`);
  await build({
    entryPoints: [fromRoot('bench/online', `${name}.ts`)],
    tsconfig: fromRoot('tsconfig.json'),
    bundle: true,
    platform: 'node',
    format: 'esm',
    external: ['@colyseus/*', 'colyseus.js', 'ioredis', 'ws'],
    outfile,
  });
  return outfile;
}

export interface Rig {
  readonly url: string;
  readonly players: typeof import('./players.ts');
  usage(wantsHeap?: boolean): Promise<Usage>;
}

/** The server ends with `work`, or with this process. */
export async function withServer<Result>(work: (rig: Rig) => Promise<Result>): Promise<Result> {
  const players = await import(pathToFileURL(await bundleIn('online', 'players')).href);
  const server = fork(await bundleIn('server', 'server-process'), { execArgv: [] });
  const answer = async <Answer>(): Promise<Answer> => (await once(server, 'message'))[0];
  function usage(wantsHeap = false): Promise<Usage> {
    server.send(wantsHeap);
    return answer();
  }
  try {
    return await work({ url: await answer(), players, usage });
  } finally {
    server.disconnect();
  }
}
