import { dirname, resolve } from 'node:path';
import * as esbuild from 'esbuild';
import type { Plugin } from 'vite';

const IMPORTED = '.css?inline';

/** Some bundler plugins would take a file named `*.css.js` for one of their own. */
const BUILT = '-css.js';

async function readSheet(path: string): Promise<string> {
  const options = { bundle: true, minify: true, charset: 'utf8', write: false } as const;
  const { outputFiles } = await esbuild.build({ entryPoints: [path], ...options });
  return outputFiles.map(({ text }) => text.trim()).join('');
}

/**
 * Makes a module of each sheet that the code imports, which an app's bundler empties if the app
 * defines `MINOFALL_UNSTYLED`. It also gathers them all into `styles.css`.
 */
export function sheets(): Plugin {
  const texts = new Map<string, string>();
  return {
    name: 'sheets',
    enforce: 'pre',
    resolveId(path, importer = '') {
      if (!path.endsWith(IMPORTED)) return null;
      return resolve(dirname(importer), path.replace(IMPORTED, BUILT));
    },
    async load(id) {
      if (!id.endsWith(BUILT)) return null;
      const path = id.replace(BUILT, '.css');
      const text = await readSheet(path);
      texts.set(path, text);
      const isUnstyled = "typeof MINOFALL_UNSTYLED !== 'undefined' && MINOFALL_UNSTYLED";
      return `export default ${isUnstyled} ? '' : ${JSON.stringify(text)};`;
    },
    generateBundle({ format }) {
      if (format !== 'es' || !texts.size) return;
      const inOrder = [...texts.keys()].sort().map((path) => texts.get(path));
      this.emitFile({ type: 'asset', fileName: 'styles.css', source: inOrder.join('') });
    },
  };
}
