// Usage: npm start [-- Vite's options]
// Serves the demo for development, with a server for its online page.
import { fork } from 'node:child_process';
import { startServer } from '@minofall/server';
import { fromRoot } from '../../scripts/paths.ts';
import options from './server.config.ts';

// Any free port will do, as the site is told which.
const server = await startServer({ ...options, port: 0 });

const site = fork(fromRoot('node_modules/vite/bin/vite.js'), process.argv.slice(2), {
  cwd: fromRoot('apps/demo'),
  env: { ...process.env, VITE_MINOFALL_SERVER: server.url },
  execArgv: [],
});

// Neither outlives the other.
site.on('exit', (code) => process.exit(code));
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => site.kill(signal));
