// The published packages and their entries. Both follow from `paths` in tsconfig.base.json, which
// TypeScript needs in any case.
import { readFileSync } from 'node:fs';
import { fromRoot } from './paths.ts';

export interface Entry {
  /** What an app imports, such as `@minofall/engine/bot`. */
  readonly specifier: string;
  /** Its package's folder in `packages/`. */
  readonly folder: string;
  /** The name of its files in `dist`. */
  readonly name: string;
  readonly source: string;
}

const readJson = (...path: string[]) => JSON.parse(readFileSync(fromRoot(...path), 'utf8'));

const paths: Record<string, [string]> = readJson('tsconfig.base.json').compilerOptions.paths;

export const ENTRIES: readonly Entry[] = Object.entries(paths).map(([specifier, [source]]) => {
  const [, folder = '', name = 'index'] = specifier.split('/');
  return { specifier, folder, name, source: fromRoot(source) };
});

/** The entries whose exports are promised. The worker's script has none. */
export const PUBLIC_ENTRIES: readonly Entry[] = ENTRIES.filter(
  ({ name }) => name !== 'internal' && name !== 'bot-worker',
);

/** The packages that are built file by file, for an app's bundler. */
export const LIBRARIES: readonly string[] = [...new Set(ENTRIES.map(({ folder }) => folder))];

/** The element is a bundle, on Preact, so nothing imports it from its source. */
export const FOLDERS: readonly string[] = [...LIBRARIES, 'element'];

export const sourceOf = (folder: string, path = ''): string =>
  fromRoot('packages', folder, 'src', path);

export const distOf = (folder: string, path = ''): string =>
  fromRoot('packages', folder, 'dist', path);

/** A package's entries: each source file, by the name that it gets in `dist`. */
export function entriesOf(folder: string): Record<string, string> {
  const own = ENTRIES.filter((entry) => entry.folder === folder);
  return Object.fromEntries(own.map(({ name, source }) => [name, source]));
}

export interface Manifest {
  readonly version: string;
  readonly files: readonly string[];
  readonly bin?: Readonly<Record<string, string>>;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly peerDependencies?: Readonly<Record<string, string>>;
}

export function manifestOf(folder: string): Manifest {
  return readJson('packages', folder, 'package.json');
}

/** The imports that a package's build leaves as they are. */
export function externalsOf(folder: string): RegExp[] {
  const { dependencies, peerDependencies } = manifestOf(folder);
  const names = Object.keys({ ...dependencies, ...peerDependencies });
  return [/^node:/, ...names.map((name) => new RegExp(`^${name}($|/)`))];
}

/** In the package that an install from git gives, the same entries go by other names. */
export function withGitNames(code: string): string {
  return code.replaceAll('@minofall/react', 'minofall').replaceAll('@minofall/', 'minofall/');
}
