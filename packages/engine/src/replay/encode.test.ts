import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** The files that a module loads at run time, itself included. */
function loadedBy(url, found = new Set()) {
  if (found.has(url.pathname)) return found;
  found.add(url.pathname);
  const imports = readFileSync(url, 'utf8').matchAll(/^(?:import|export) \{[^}]*\} from '(.+)'/gm);
  for (const [, path] of imports) loadedBy(new URL(`${path}.ts`, url), found);
  return found;
}

// Bundlers put whole modules in a chunk, and apps fetch the readers later than the writers.
test('the writers bring no reader with them', () => {
  const names = [...loadedBy(new URL('./encode.ts', import.meta.url))].flatMap(
    (path) => /src\/((?:formats|replay)\/.+)\.ts$/.exec(path)?.[1] ?? [],
  );
  expect(names.sort()).toEqual([
    ...['formats/base64', 'formats/checksum', 'formats/fingerprints', 'formats/limits'],
    ...['formats/seal', 'formats/write-game', 'formats/write-recording', 'formats/write-save'],
    'replay/encode',
  ]);
});
