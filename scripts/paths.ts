import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The absolute form of a path in this repository. */
export function fromRoot(...parts: string[]): string {
  return join(ROOT, ...parts);
}
