// Whatever is exported is supported for good, so a change to exports.json is a change of contract.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import ts from 'typescript';
import { PUBLIC_ENTRIES } from '../../scripts/packages.ts';
import { fromRoot } from '../../scripts/paths.ts';
import { run } from './run.ts';

const promised = JSON.parse(readFileSync(new URL('exports.json', import.meta.url), 'utf8'));

function declaredIn(path) {
  const program = ts.createProgram([fromRoot(path)], { types: [], noLib: true });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(fromRoot(path)));
  return checker.getExportsOfModule(module).map((symbol) => {
    const isAlias = symbol.flags & ts.SymbolFlags.Alias;
    const target = isAlias ? checker.getAliasedSymbol(symbol) : symbol;
    return {
      name: symbol.name,
      isValue: !!(target.flags & ts.SymbolFlags.Value),
      hasComment: target.getDocumentationComment(checker).length > 0,
    };
  });
}

const namesOf = (declared) => declared.map(({ name }) => name).sort();

for (const { specifier: entry, folder, name } of PUBLIC_ENTRIES) {
  const path = `packages/${folder}/dist/${name}`;

  test(`${entry} exports the listed values`, () => {
    for (const load of [`import('./${path}.js')`, `require('./${path}.cjs')`]) {
      const script = `Promise.resolve(${load}).then((all) => console.log(...Object.keys(all).sort()))`;
      expect(run(`node -e "${script}"`, fromRoot()).split(' ')).toEqual(promised[entry].values);
    }
  });

  test(`${entry} declares the listed values and types`, () => {
    for (const declared of [`${path}.d.ts`, `${path}.d.cts`].map(declaredIn)) {
      expect({
        values: namesOf(declared.filter(({ isValue }) => isValue)),
        types: namesOf(declared.filter(({ isValue }) => !isValue)),
      }).toEqual(promised[entry]);
    }
  });

  test(`${entry} has a doc comment on each export`, () => {
    expect(namesOf(declaredIn(`${path}.d.ts`).filter(({ hasComment }) => !hasComment))).toEqual([]);
  });
}
