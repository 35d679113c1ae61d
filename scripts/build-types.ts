// Builds the types of the packages. TypeScript declares all the sources in one pass, and tsup joins
// those files into a few for each package. Given the sources, tsup would compile them for each
// package and format.
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import * as tsup from 'tsup';
import ts from 'typescript';
import { describeElements } from './element-manifest.ts';
import { distOf, ENTRIES, entriesOf, externalsOf, LIBRARIES, sourceOf } from './packages.ts';
import { fromRoot } from './paths.ts';

const TSCONFIG = fromRoot('tsconfig.json');
const ELEMENT_TYPES = sourceOf('element', 'types.ts');

/** It has the layout of the repository, so the `paths` of the tsconfig hold there too. */
const DECLARATIONS = fromRoot('.cache/types');

function declareSources(): void {
  const { config } = ts.readConfigFile(TSCONFIG, ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, fromRoot());
  const program = ts.createProgram([...ENTRIES.map(({ source }) => source), ELEMENT_TYPES], {
    ...options,
    // Checking is the job of `npm run typecheck`.
    noCheck: true,
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: fromRoot(),
    outDir: DECLARATIONS,
  });
  const { diagnostics } = program.emit();
  if (diagnostics.length)
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
}

function declarationOf(source: string): string {
  return join(DECLARATIONS, relative(fromRoot(), source)).replace(/\.ts$/, '.d.ts');
}

function joinDeclarations(sources: Record<string, string>, options: tsup.Options): Promise<void> {
  const entries = Object.entries(sources).map(([name, source]) => [name, declarationOf(source)]);
  return tsup.build({
    config: false,
    silent: true,
    entry: Object.fromEntries(entries),
    tsconfig: TSCONFIG,
    dts: { only: true, compilerOptions: { baseUrl: DECLARATIONS } },
    ...options,
  });
}

function buildLibraryTypes(folder: string): Promise<void> {
  return joinDeclarations(entriesOf(folder), {
    outDir: distOf(folder),
    format: ['esm', 'cjs'],
    external: externalsOf(folder),
  });
}

async function buildElementTypes(): Promise<void> {
  await joinDeclarations({ minofall: ELEMENT_TYPES }, { outDir: distOf('element'), format: 'esm' });
  // Only props that the element leaves out have this type, so its users need not install React's.
  const path = distOf('element', 'minofall.d.ts');
  const types = await readFile(path, 'utf8');
  await writeFile(
    path,
    types.replace("import { ReactNode } from 'react';", 'type ReactNode = never;'),
  );
  const manifest = JSON.stringify(describeElements(path), null, 2);
  await writeFile(distOf('element', 'custom-elements.json'), manifest);
}

export async function buildTypes(): Promise<void> {
  declareSources();
  await Promise.all([...LIBRARIES.map(buildLibraryTypes), buildElementTypes()]);
  await rm(DECLARATIONS, { recursive: true });
}
