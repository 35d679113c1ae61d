import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { until } from './clients';

const CLI = fileURLToPath(new URL('../cli.ts', import.meta.url));

/** Starts a program, which is killed when the test ends. */
export function launch(command, args) {
  const child = spawn(command, args);
  const run = { child, output: '', exited: once(child, 'close').then(([code]) => code) };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      run.output += chunk;
    });
  }
  onTestFinished(() => child.kill('SIGKILL'));
  return run;
}

/** Runs the command from its source. `config` is the text of a module for `--config`. */
export function runCommand(flags, config) {
  if (config === undefined) return launch(process.execPath, ['--import', 'tsx', CLI, ...flags]);
  const folder = mkdtempSync(join(tmpdir(), 'minofall-server-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'config.mjs');
  writeFileSync(file, config);
  return runCommand([...flags, '--config', file]);
}

export async function startCommand(flags, config) {
  const run = runCommand(['--port', '0', ...flags], config);
  const [, url] = await until(() => {
    if (run.child.exitCode !== null) throw new Error(run.output);
    return /listening on (\S+)/.exec(run.output);
  });
  return Object.assign(run, { url });
}
