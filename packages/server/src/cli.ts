#!/usr/bin/env node
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { isRecord, reject } from '@minofall/engine/internal';
import { messageOf } from './log';
import type { ServerOptions } from './options';
import { startServer } from './server';

const HELP = `Usage: minofall-server [flags]

  --port <number>          2567 by default; 0 picks a free one
  --host <address>         the address to listen on; 127.0.0.1 by default
  --origin <origin>        a site whose pages may connect; repeat it for more
  --proxies <number>       how many proxies of yours add to X-Forwarded-For
  --redis <address>        redis://host:port, shared by the processes of one site
  --public-address <host>  where browsers reach this very process
  --config <file>          a module whose default export is the options of startServer
  --help

A flag wins over the same option in the file.`;

const FLAGS = {
  port: { type: 'string' },
  host: { type: 'string' },
  origin: { type: 'string', multiple: true },
  proxies: { type: 'string' },
  redis: { type: 'string' },
  'public-address': { type: 'string' },
  config: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

function numberOf(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  return /^\d+$/.test(text) ? Number(text) : reject(flag, text, 'a whole number');
}

async function loadConfig(file: string): Promise<ServerOptions> {
  const module = await import(pathToFileURL(file).href).catch((error) => {
    throw new Error(`Minofall: cannot load ${file}: ${messageOf(error)}`);
  });
  if (isRecord(module.default)) return module.default;
  return reject(`the default export of ${file}`, module.default, 'the options of startServer');
}

async function main(): Promise<void> {
  const { values } = parseArgs({ options: FLAGS });
  if (values.help) return console.log(HELP);
  const flags: ServerOptions = {
    port: numberOf('--port', values.port),
    host: values.host,
    origins: values.origin,
    proxies: numberOf('--proxies', values.proxies),
    redis: values.redis,
    publicAddress: values['public-address'],
  };
  const given = Object.entries(flags).filter(([, value]) => value !== undefined);
  const config = values.config === undefined ? {} : await loadConfig(values.config);
  const starting = startServer({ ...config, ...Object.fromEntries(given) });
  // The host's config may hold the process open, with a database for example.
  const stop = () => starting.then((server) => server.close()).then(() => process.exit(0));
  // Ctrl+C a second time does not wait.
  process.on('SIGTERM', stop).once('SIGINT', stop);
  await starting;
}

main().catch((error) => {
  const isUsage = String(error?.code).startsWith('ERR_PARSE_ARGS');
  console.error(isUsage ? `${error.message}\n\n${HELP}` : messageOf(error));
  process.exit(1);
});
