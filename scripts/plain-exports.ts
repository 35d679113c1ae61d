import type { Plugin } from 'vite';

/** `__vite_ssr_exports__` is the name that Vite gives to a module's exports as it runs. */
const REPLACE_GETTERS = `
for (const [name, value] of Object.entries(__vite_ssr_exports__)) {
  Object.defineProperty(__vite_ssr_exports__, name, { value, writable: true });
}`;

/**
 * Vitest reads each import through a getter, at every use, which takes half of the bot's time.
 * This leaves plain values in their place once a module has run. They would go stale in a module
 * that assigns to an export, so such a module keeps its getters.
 */
export function plainExports(): Plugin {
  return {
    name: 'plain-exports',
    enforce: 'post',
    transform: {
      filter: { id: /\/src\/.*\.tsx?$/, code: { exclude: /^export let /m } },
      handler: (code) => ({ code: code + REPLACE_GETTERS, map: null }),
    },
  };
}
