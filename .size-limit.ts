// `npm run size` bundles one name from the built packages, without React, minifies and gzips it.
// The limits are there to catch accidents. If clear code does not fit, raise them.
import type { BuildOptions, Plugin } from 'esbuild';

/** A manual game never fetches what is behind an `import()`. */
const withoutOnDemandCode: Plugin = {
  name: 'without-on-demand-code',
  setup(build) {
    build.onResolve({ filter: /./ }, ({ kind }) =>
      kind === 'dynamic-import' ? { external: true } : null,
    );
  },
};

const shared = {
  gzip: true,
  ignore: ['react'],
  modifyEsbuildConfig: (config: BuildOptions): BuildOptions => ({
    ...config,
    format: 'esm',
    // Our tsconfig would point the engine's name at its source.
    tsconfigRaw: {},
    plugins: [withoutOnDemandCode],
  }),
};

export default [
  {
    name: 'createGame',
    path: 'packages/engine/dist/index.js',
    import: '{ createGame }',
    limit: '12 kB',
    ...shared,
  },
  {
    name: 'A root and a board alone',
    path: 'packages/react/dist/index.js',
    import: '{ TetrisRoot, TetrisBoard }',
    limit: '67 kB',
    ...shared,
  },
  {
    name: 'All that a manual game of <Tetris> downloads',
    path: 'packages/react/dist/index.js',
    import: '{ Tetris }',
    limit: '77 kB',
    ...shared,
  },
  {
    name: 'All that two people in <TetrisVersus> download',
    path: 'packages/react/dist/index.js',
    import: '{ TetrisVersus }',
    limit: '86 kB',
    ...shared,
  },
];
