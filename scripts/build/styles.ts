import { join, relative } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { fromRoot } from '../paths.ts';

/** A style sheet with its imports, minified. With no target set, modern syntax stays as written. */
export async function bundleStyles(path: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles.map((file) => file.text.trim()).join('');
}

/** Gives `import text from './name.css?inline'` the meaning that it has in Vite. */
export const inlineStyles: Plugin = {
  name: 'inline-styles',
  setup(bundler) {
    // The path keeps its query, or tsup would take it for a style sheet to emit.
    bundler.onResolve({ filter: /\.css\?inline$/ }, ({ path, resolveDir }) => ({
      path: relative(fromRoot(), join(resolveDir, path)),
      namespace: 'styles',
    }));
    bundler.onLoad({ filter: /./, namespace: 'styles' }, async ({ path }) => {
      const text = await bundleStyles(fromRoot(path.replace('?inline', '')));
      return { contents: `export default ${JSON.stringify(text)};` };
    });
  },
};
