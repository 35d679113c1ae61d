// The tables of props.md come from the source. `npm run props` writes them again.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, it } from 'vitest';

const SOURCES = ['runtime/options.ts', 'versus/options.ts', 'replay/TetrisReplay.tsx'];

const interfaces = SOURCES.flatMap((name) => {
  const text = readFileSync(`packages/react/src/${name}`, 'utf8');
  const { statements } = ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true);
  return statements.filter(ts.isInterfaceDeclaration);
});

function rowOf({ name, jsDoc: [{ comment, tags }] }) {
  const byDefault = tags?.[0].comment ?? '';
  const isCode = byDefault && !/^(in |random|true, )/.test(byDefault);
  const cells = [`\`${name.text}\``, isCode ? `\`${byDefault}\`` : byDefault, comment];
  return `| ${cells.join(' | ').replaceAll('\n', ' ')} |\n`;
}

function tableOf(name) {
  const { members } = interfaces.find((each) => each.name.text === name);
  return `| Prop | Default | Meaning |\n| --- | --- | --- |\n${members.map(rowOf).join('')}`;
}

it('describes each prop as its doc comment does', async () => {
  const page = readFileSync('docs/props.md', 'utf8').replace(
    /^(<!-- (\w+) -->\n\n)(\|.*\n)*/gm,
    (_, marker, name) => marker + tableOf(name),
  );
  await expect(page).toMatchFileSnapshot('props.md');
});
