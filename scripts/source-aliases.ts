import { fileURLToPath } from 'node:url';

function source(path: string): string {
  return fileURLToPath(new URL(`../packages/${path}`, import.meta.url));
}

/** Points the package names at their sources, so that nothing needs a build first. */
export const sourceAliases: Record<string, string> = {
  '@minofall/engine/bot': source('engine/src/bot/index.ts'),
  '@minofall/engine/bot-worker': source('engine/src/bot/worker/index.ts'),
  '@minofall/engine/internal': source('engine/src/internal/index.ts'),
  '@minofall/engine/match': source('engine/src/match/index.ts'),
  '@minofall/engine/replay': source('engine/src/replay/index.ts'),
  '@minofall/engine/variants': source('engine/src/variants/index.ts'),
  '@minofall/engine': source('engine/src/index.ts'),
  '@minofall/online': source('online/src/index.ts'),
  '@minofall/server': source('server/src/index.ts'),
  '@minofall/react/internal': source('react/src/internal.ts'),
  '@minofall/react/features': source('react/src/features/index.ts'),
  '@minofall/react/languages': source('react/src/languages/index.ts'),
  '@minofall/react': source('react/src/index.ts'),
};
