import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type PreviewServer, preview } from 'vite';
import { run } from './run.ts';
import { rewrite } from './scratch-app.ts';

export function renderOnServer(app: string): string {
  run('vite build --ssr server.tsx --outDir server', app);
  return run('node server/server.js', app);
}

/** Builds the app with Vite, and gives all of its scripts as one text. */
export function bundledCode(app: string, flags: string, outDir: string): string {
  run(`vite build ${flags} --outDir ${outDir} --assetsDir .`, app);
  const files = readdirSync(join(app, outDir)).filter((name) => name.endsWith('.js'));
  return files.map((name) => readFileSync(join(app, outDir, name), 'utf8')).join('');
}

export function serveFolder(root: string, outDir: string): Promise<PreviewServer> {
  const address = { host: '127.0.0.1', port: 0 };
  return preview({ configFile: false, root, build: { outDir }, preview: address });
}

/** Builds the page with the server's HTML in it, and serves it. */
export function serveApp(app: string, mode: string): Promise<PreviewServer> {
  run(`vite build --mode ${mode} --outDir ${mode}`, app, { NODE_ENV: mode });
  const html = renderOnServer(app);
  rewrite(join(app, mode, 'index.html'), (page) => page.replace('<!--app-->', () => html));
  return serveFolder(app, mode);
}
