import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { expect } from '@playwright/test';

/** Starts a command that runs until it is stopped, as in a terminal of its own. */
export function startCommand(command: string, cwd: string, env = process.env) {
  const child = spawn(command, { cwd, env, shell: true, detached: true });
  // Its output closes only when every process that it started has ended.
  const closed = once(child, 'close');
  let isRunning = true;
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));

  const interrupt = () => isRunning && process.kill(-Number(child.pid), 'SIGINT');
  process.on('exit', interrupt);
  closed.then(() => (isRunning = false));

  return {
    /** Waits for it to print something, and gives the first group of the pattern. */
    async printed(pattern: RegExp): Promise<string> {
      const text = () => stripVTControlCharacters(output);
      await expect.poll(text, { timeout: 60_000 }).toMatch(pattern);
      return text().match(pattern)[1];
    },
    async pressCtrlC(): Promise<void> {
      interrupt();
      await closed;
    },
  };
}
