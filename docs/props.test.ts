// The tables of props.md come from the source. `npm run props` writes them again.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { formatTable } from '../bench/shared/report';

const SOURCES = ['runtime/options.ts', 'presets/versus/options.ts', 'presets/replay/TetrisReplay.tsx'];

const interfaces = SOURCES.flatMap((name) => {
  const text = readFileSync(`packages/react/src/${name}`, 'utf8');
  const { statements } = ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true);
  return statements.filter(ts.isInterfaceDeclaration);
});

function rowOf({ name, jsDoc: [{ comment, tags }] }) {
  const byDefault = tags?.[0].comment ?? '';
  const isCode = byDefault && !/^(in |random|true, )/.test(byDefault);
  return {
    Prop: `\`${name.text}\``,
    Default: isCode ? `\`${byDefault}\`` : byDefault,
    Meaning: comment.replaceAll('\n', ' '),
  };
}

function tableOf(name) {
  const { members } = interfaces.find((each) => each.name.text === name);
  return `${formatTable(members.map(rowOf))}\n`;
}

it('describes each prop as its doc comment does', async () => {
  const page = readFileSync('docs/props.md', 'utf8').replace(
    /^(<!-- (\w+) -->\n\n)(\|.*\n)*/gm,
    (_, marker, name) => marker + tableOf(name),
  );
  await expect(page).toMatchFileSnapshot('props.md');
});
