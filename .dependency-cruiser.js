import { readFileSync } from 'node:fs';

// The layers of docs/architecture.md, from the top. A folder may import only from those below it.
const LAYERS = {
  engine: [
    ['internal'],
    ['coach', 'match'],
    ['bot', 'replay'],
    ['formats', 'places'],
    ['game'],
    ['rules'],
    ['pieces'],
    ['core'],
  ],
  react: [['presets'], ['features'], ['parts'], ['runtime'], ['languages']],
};

const NOT_SHIPPED = '\\.(test|stories)\\.tsx?$|/testing/';
const VARIANTS = '^packages/engine/src/variants/';
const REACT = '/node_modules/(@types/)?react/';
const COLYSEUS_CLIENT = '/node_modules/colyseus\\.js/';
const LISTS_OF_STRINGS = '^packages/react/src/languages/(all|english)\\.ts$';

const { paths } = JSON.parse(readFileSync('tsconfig.base.json', 'utf8')).compilerOptions;

/** The source files of the entries whose import names match. */
function entries(pattern) {
  const names = Object.keys(paths).filter((name) => pattern.test(name));
  return names.map((name) => `^${paths[name][0].replace('./', '')}$`);
}

function layerRules([name, layers]) {
  const source = `^packages/${name}/src/`;
  const inFolders = (folders) => `${source}(${folders.join('|')})/`;
  const rules = layers.flatMap((layer, index) =>
    layer.map((folder) => ({
      name: `${name}-layers`,
      from: { path: inFolders([folder]), pathNot: [NOT_SHIPPED, LISTS_OF_STRINGS] },
      to: { path: source, pathNot: inFolders([folder, ...layers.slice(index + 1).flat()]) },
    })),
  );
  const everyFolderHasALayer = {
    name: `${name}-folder-without-layer`,
    from: { pathNot: [NOT_SHIPPED, VARIANTS], path: source },
    to: { path: source, pathNot: inFolders(layers.flat()) },
  };
  return [...rules, everyFolderHasALayer];
}

const rules = [
  { name: 'no-circles', from: {}, to: { circular: true } },
  ...Object.entries(LAYERS).flatMap(layerRules),
  {
    name: 'engine-stands-alone',
    from: { path: '^packages/engine/src/', pathNot: NOT_SHIPPED },
    to: { pathNot: '^packages/engine/' },
  },
  {
    name: 'variants-use-what-users-can',
    from: { path: VARIANTS, pathNot: NOT_SHIPPED },
    to: { pathNot: [VARIANTS, '^packages/engine/src/index\\.ts$'] },
  },
  {
    name: 'variants-cost-nothing-unless-imported',
    from: { path: '^packages/(?!element/)', pathNot: [NOT_SHIPPED, VARIANTS] },
    to: { path: VARIANTS },
  },
  {
    name: 'react-needs-only-react-and-the-public-engine',
    from: { path: '^packages/react/', pathNot: [NOT_SHIPPED, '/src/cli\\.ts$'] },
    to: { pathNot: ['^packages/react/', ...entries(/engine/), REACT] },
  },
  {
    name: 'online-needs-only-entries-react-and-colyseus',
    from: { path: '^packages/online/', pathNot: NOT_SHIPPED },
    to: { pathNot: ['^packages/online/', ...entries(/engine|react/), REACT, COLYSEUS_CLIENT] },
  },
  {
    name: 'element-needs-only-entries-and-preact',
    from: { path: '^packages/element/' },
    to: {
      pathNot: ['^packages/element/', ...entries(/engine|react/), REACT, '/node_modules/preact/'],
    },
  },
  {
    name: 'only-the-connection-knows-colyseus',
    from: { path: '^packages/online/', pathNot: [NOT_SHIPPED, '^packages/online/src/connection/'] },
    to: { path: COLYSEUS_CLIENT },
  },
  {
    name: 'server-needs-only-the-engine-colyseus-and-node',
    from: { path: '^packages/server/', pathNot: NOT_SHIPPED },
    to: {
      pathNot: ['^packages/server/', ...entries(/engine/), '/node_modules/@colyseus/'],
      dependencyTypesNot: ['core'],
    },
  },
  {
    name: 'engine-and-react-know-no-network',
    from: { path: '^packages/(engine|react)/' },
    to: { path: '^packages/(online|server)/' },
  },
  {
    name: 'no-feature-imports-another',
    from: { path: '^packages/react/src/features/([^/]+)/', pathNot: NOT_SHIPPED },
    to: { path: '^packages/react/src/features/', pathNot: '^packages/react/src/features/$1/' },
  },
  {
    name: 'lists-of-strings-bring-no-code',
    from: { path: LISTS_OF_STRINGS },
    to: { pathNot: ['/strings\\.ts$', '/languages/'] },
  },
  {
    name: 'runtime-has-no-react',
    from: { path: '^packages/react/src/(runtime|languages)/', pathNot: NOT_SHIPPED },
    to: { path: 'node_modules', dependencyTypesNot: ['type-only'] },
  },
  {
    name: 'built-in-screens-use-what-hosts-can',
    from: { path: '^packages/react/src/parts/screens/built-in/', pathNot: NOT_SHIPPED },
    to: { path: '^packages/', pathNot: ['/screens/kit\\.ts$', '/screens/built-in/'] },
  },
  {
    name: 'apps-use-what-users-can',
    from: { path: '^apps/', pathNot: NOT_SHIPPED },
    to: { path: '^packages/', pathNot: entries(/(?<!internal)$/) },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(packages|apps)/[^/]+/dist/' },
  },
};
