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

const ENGINE = 'packages/engine/dist/index.js';
const REACT = 'packages/react/dist/index.js';
const FEATURES = 'packages/react/dist/features.js';

const shared = {
  gzip: true,
  modifyEsbuildConfig: (config: BuildOptions): BuildOptions => ({
    ...config,
    format: 'esm',
    // size-limit would leave out every peer of the root package, and so Colyseus.
    external: ['react'],
    // Our tsconfig would point the engine's name at its source.
    tsconfigRaw: {},
    plugins: [withoutOnDemandCode],
  }),
};

export default [
  {
    name: 'createGame',
    path: ENGINE,
    import: '{ createGame }',
    limit: '14.5 kB',
    ...shared,
  },
  {
    name: 'A view of a game, with the engine',
    import: { [REACT]: '{ TetrisView }', [ENGINE]: '{ createGame }' },
    limit: '30 kB',
    ...shared,
  },
  {
    name: 'A core with a board and the keyboard',
    import: { [REACT]: '{ TetrisCore, TetrisBoard }', [FEATURES]: '{ keyboard }' },
    limit: '48 kB',
    ...shared,
  },
  {
    name: 'All that a manual game of <Tetris> downloads',
    path: REACT,
    import: '{ Tetris }',
    limit: '100 kB',
    ...shared,
  },
  {
    name: 'All that a manual game of <minofall-game> downloads, with Preact',
    path: ['packages/element/dist/minofall.js', 'packages/element/dist/game-*.js'],
    // At most 10 kB over <Tetris>.
    limit: '109 kB',
    gzip: true,
    disablePlugins: ['@size-limit/esbuild'],
  },
  {
    name: 'All that two people in <TetrisVersus> download',
    path: REACT,
    import: '{ TetrisVersus }',
    limit: '108 kB',
    ...shared,
  },
  {
    name: 'All that a player of <TetrisOnline> downloads, with Colyseus',
    path: 'packages/online/dist/index.js',
    import: '{ TetrisOnline }',
    limit: '160 kB',
    ...shared,
  },
];
