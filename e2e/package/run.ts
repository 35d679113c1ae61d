import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { fromRoot } from '../../scripts/paths.ts';

// Settings that npm, Playwright and Vite hand down would make a command differ from a user's.
const INHERITED = /^(NODE_ENV|NODE_OPTIONS|NODE_PATH|FORCE_COLOR|npm_config_local_prefix)$/;

// These save time, and leave the commands as the docs print them.
const QUICK_NPM = {
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
};

/** A user's environment, with this repository's tools on `PATH`. */
export function environment(): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !INHERITED.test(name));
  const PATH = [fromRoot('node_modules/.bin'), process.env.PATH].join(delimiter);
  return { ...Object.fromEntries(inherited), ...QUICK_NPM, PATH };
}

/** Runs a command. Gives its output, or throws with it. */
export function run(command: string, cwd: string, settings: Record<string, string> = {}): string {
  const env = { ...environment(), ...settings };
  const result = spawnSync(command, { cwd, env, shell: true, encoding: 'utf8' });
  if (result.status !== 0) throw new Error(`${command} failed:\n${result.stdout}${result.stderr}`);
  return result.stdout.trim();
}
