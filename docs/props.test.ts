// The tables of props.md come from the source. `npm run props` writes them again.
import { existsSync, readFileSync } from 'node:fs';
import { allFeatures } from '@minofall/react/features';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { formatTable } from '../bench/shared/report';

const SOURCES = [
  'runtime/options.ts',
  'presets/TetrisCore.tsx',
  'presets/TetrisView.tsx',
  'presets/versus/options.ts',
  'presets/replay/TetrisReplay.tsx',
  ...allFeatures.flatMap(({ name }) => [
    `features/${name}/options.ts`,
    `features/${name}/index.ts`,
  ]),
].map((name) => `packages/react/src/${name}`);

const interfaces = SOURCES.filter(existsSync).flatMap((path) => {
  const text = readFileSync(path, 'utf8');
  const { statements } = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  return statements.filter(ts.isInterfaceDeclaration);
});

function rowOf({ name, jsDoc: [{ comment, tags }] }, feature?) {
  const byDefault = tags?.[0].comment ?? '';
  const isCode = byDefault && !/^(in |the |random|true, )/.test(byDefault);
  return {
    Prop: `\`${name.text}\``,
    ...(feature && { Feature: `\`${feature}\`` }),
    Default: isCode ? `\`${byDefault}\`` : byDefault,
    Meaning: comment.replaceAll('\n', ' '),
  };
}

function rowsOf(name, feature?) {
  const { members } = interfaces.find(
    (each) => each.name.text.toLowerCase() === name.toLowerCase(),
  );
  return members.map((member) => rowOf(member, feature));
}

/** The props of a feature such as `sound` are in the interface `SoundProps`. */
const featureRows = allFeatures.flatMap(({ name, props }) =>
  props ? rowsOf(`${name}Props`, name) : [],
);

it('describes each prop as its doc comment does', async () => {
  const page = readFileSync('docs/props.md', 'utf8').replace(
    /^(<!-- (\w+) -->\n\n)(\|.*\n)*/gm,
    (_, marker, name) =>
      `${marker}${formatTable(name === 'features' ? featureRows : rowsOf(name))}\n`,
  );
  await expect(page).toMatchFileSnapshot('props.md');
});
