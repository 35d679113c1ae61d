import { checkFunction, checkInteger, reject, withDefaults } from '@minofall/engine/internal';
import { type Games, resolveGames, type ServerGame } from './games';
import type { AdmitRequest, Hooks, Identity, ServerResult } from './hooks';
import { type Limits, resolveLimits } from './limits';
import { createLog } from './log';
import { resolveOrigins } from './origins';

/** The options of `startServer`. */
export interface ServerOptions {
  /** 2567 by default. With 0, the system picks a free one. */
  readonly port?: number | undefined;
  /** The address to listen on: `127.0.0.1` by default. */
  readonly host?: string | undefined;
  /** The games on offer, by name. The first is the default. */
  readonly games?: Readonly<Record<string, ServerGame>> | undefined;
  /** The sites whose pages may connect, such as `https://example.com`. With none, only loopback's may. */
  readonly origins?: readonly string[] | undefined;
  /** How many proxies of your own add to `X-Forwarded-For`. With 0, the default, it is ignored. */
  readonly proxies?: number | undefined;
  /** Names a guest, or refuses them with `false` or `null`. By default all come in. */
  readonly admit?:
    | ((request: AdmitRequest) => Identity | false | null | PromiseLike<Identity | false | null>)
    | undefined;
  /** Gets each round's result. It may be async. */
  readonly onResult?: ((result: ServerResult) => unknown) | undefined;
  /** A `redis://` or `rediss://` address that the processes of one site share. */
  readonly redis?: string | undefined;
  /** Where browsers reach this very process, such as `play.example.com/1`. */
  readonly publicAddress?: string | undefined;
  readonly limits?: Partial<Limits> | undefined;
  /** Gets each line of the log, which otherwise goes to the console. `false` is silent. */
  readonly log?: ((line: string) => void) | false | undefined;
}

/** The options, checked and filled in. */
export interface Config extends Hooks, Pick<ServerOptions, 'redis' | 'publicAddress'> {
  readonly port: number;
  readonly host: string;
  readonly games: Games;
  readonly origins: readonly string[];
  readonly proxies: number;
}

/** The options once their defaults are in. */
type Filled = ServerOptions & Pick<Config, 'port' | 'host' | 'proxies' | 'admit' | 'onResult'>;

const DEFAULTS: Filled = {
  port: 2567,
  host: '127.0.0.1',
  games: undefined,
  origins: undefined,
  proxies: 0,
  admit: ({ name }) => ({ name }),
  onResult() {},
  redis: undefined,
  publicAddress: undefined,
  limits: undefined,
  log: undefined,
};

/** Colyseus wants it with no scheme: a client uses that of its `server`. */
function resolveAddress(address: string): string {
  const bare = String(address).replace(/^(http|ws)s?:\/\/|\/+$/g, '');
  if (
    typeof address !== 'string' ||
    /[\s?#@]|\/\/|^\//.test(bare) ||
    !URL.canParse(`ws://${bare}`)
  ) {
    reject('publicAddress', address, 'a host with an optional port and path');
  }
  return bare;
}

export function resolveOptions(given: ServerOptions): Config {
  const options = withDefaults('the options of startServer', given, DEFAULTS);
  const { port, host, proxies, admit, onResult, redis, publicAddress, log } = options;
  checkInteger('port', port, 0, 65_535);
  checkInteger('proxies', proxies, 0, 10);
  // An empty host would listen on every address.
  if (typeof host !== 'string' || !host) reject('host', host, 'an address or a host name');
  checkFunction('admit', admit);
  checkFunction('onResult', onResult);
  if (log !== undefined && log !== false && typeof log !== 'function') {
    reject('log', log, 'a function or false');
  }
  if (redis !== undefined && !(/^rediss?:\/\/./.test(redis) && URL.canParse(redis))) {
    // The value may hold a password, so the error leaves it out.
    throw new RangeError('Minofall: redis must be an address like "redis://127.0.0.1:6379".');
  }
  return {
    port,
    host,
    proxies,
    admit,
    onResult,
    redis,
    publicAddress: publicAddress === undefined ? undefined : resolveAddress(publicAddress),
    games: resolveGames(options.games),
    origins: resolveOrigins(options.origins),
    limits: resolveLimits(options.limits),
    log: createLog(log),
  };
}
