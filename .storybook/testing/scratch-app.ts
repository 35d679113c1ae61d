// An app to paste snippets into. It sees the packages through their public entries alone.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createServer, type ViteDevServer } from 'vite';
import { sourceAliases } from '../../scripts/source-aliases.ts';

const inRepository = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));

export function writeApp(folder: string, files: Record<string, string>): void {
  const tsconfig = {
    extends: inRepository('tsconfig.base.json'),
    compilerOptions: { lib: ['ES2022', 'DOM', 'DOM.Iterable'], types: ['node', 'vite/client'] },
  };
  const host = inRepository('.storybook/testing/host.tsx');
  const all = {
    ...files,
    'tsconfig.json': JSON.stringify(tsconfig),
    'index.html': `<!doctype html><link rel="icon" href="data:,"><div id="app"></div>
      <script type="module" src="/@fs/${host}"></script>`,
  };
  for (const [name, text] of Object.entries(all)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** What the type checker says, which is nothing if all is well. */
export function typeCheck(folder: string): string {
  const tsc = inRepository('node_modules/typescript/bin/tsc');
  const { stdout, stderr } = spawnSync(process.execPath, [tsc, '-p', folder], { encoding: 'utf8' });
  return stdout + stderr;
}

/** Stands in for the `styles.css` of a build. */
function importsOfSheets(): string {
  return readdirSync(inRepository('packages/react/src'), { recursive: true, withFileTypes: true })
    .filter(({ name }) => /^[^_].*\.css$/.test(name))
    .map(({ parentPath, name }) => `@import ${JSON.stringify(join(parentPath, name))};`)
    .join('\n');
}

/** Serves the app in development mode, in which React gives its warnings. */
export async function serve(folder: string): Promise<ViteDevServer> {
  const styles = join(folder, 'styles.css');
  writeFileSync(styles, importsOfSheets());
  const server = await createServer({
    root: folder,
    cacheDir: join(folder, '.vite'),
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@minofall/react/styles.css': styles, ...sourceAliases } },
    optimizeDeps: {
      noDiscovery: true,
      include: ['react', 'react/jsx-dev-runtime', 'react-dom', 'react-dom/client'],
    },
    server: { host: '127.0.0.1', port: 0, watch: null, hmr: false },
  });
  return server.listen();
}
