// The custom elements manifest, which editors and tools read. Its words are the props' doc comments.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { asProperty, kebabCase } from '../packages/element/src/attributes.ts';
import { eventOf, GAME, type Members, REPLAY, VERSUS } from '../packages/element/src/members.ts';
import { fromRoot } from './paths.ts';

const PATH = 'dist/minofall.js';

const CLASSES: Readonly<Record<string, Members>> = {
  MinofallGameElement: GAME,
  MinofallVersusElement: VERSUS,
  MinofallReplayElement: REPLAY,
};

/** The variables in the manual's table. A row names one, two, or the ends of a range. */
function cssProperties(): object[] {
  const rows = readFileSync(fromRoot('docs/looks.md'), 'utf8').matchAll(
    /^\| (`--.*?) *\| (.*?) *\|$/gm,
  );
  return [...rows].flatMap(([, names = '', description]) => {
    const [, stem, last] = names.match(/ to `(.*)-(\d)`/) ?? [];
    const all = stem
      ? Array.from({ length: Number(last) }, (_, index) => `${stem}-${index + 1}`)
      : names.match(/--[\w-]+/g);
    return (all ?? []).map((name) => ({ name, description }));
  });
}

function propOfSlot(slot: string): string {
  if (slot.startsWith('lesson-')) return 'lessons';
  return { 'result-actions': 'resultActions', tips: 'tips' }[slot] ?? 'screens';
}

/** `typesPath` is the package's file of types. */
export function describeElements(typesPath: string): object {
  const program = ts.createProgram([typesPath], {
    strict: true,
    types: [],
    target: ts.ScriptTarget.ES2022,
  });
  const checker = program.getTypeChecker();
  const file = program.getSourceFile(typesPath) as ts.SourceFile;
  const declared = checker.getSymbolsInScope(file, ts.SymbolFlags.Type);

  const symbolOf = (name: string) => declared.find((each) => each.name === name) as ts.Symbol;
  const memberOf = (type: string, name: string) =>
    checker.getDeclaredTypeOfSymbol(symbolOf(type)).getProperty(name) as ts.Symbol;
  const commentOf = (symbol: ts.Symbol): string =>
    ts.displayPartsToString(symbol.getDocumentationComment(checker)).replaceAll('\n', ' ');
  const typeOf = (symbol: ts.Symbol): { text: string } => ({
    text: checker.typeToString(
      checker.getTypeOfSymbol(symbol),
      undefined,
      ts.TypeFormatFlags.NoTruncation,
    ),
  });

  function describeProp(symbol: ts.Symbol): object {
    const [byDefault] = symbol.getJsDocTags(checker);
    const description = commentOf(symbol);
    return {
      description,
      type: typeOf(symbol),
      default: byDefault && ts.displayPartsToString(byDefault.text),
    };
  }

  function describeMethod(name: string, symbol: ts.Symbol): object {
    const [signature] = checker.getTypeOfSymbol(symbol).getCallSignatures();
    const parameters = signature?.parameters.map((each) => ({
      name: each.name,
      type: typeOf(each),
    }));
    return { kind: 'method', name, description: commentOf(symbol), parameters };
  }

  function describeClass([name, { tag, props, callbacks, methods, slots }]: [
    string,
    Members,
  ]): object {
    const fields = Object.keys(props).map((prop) => ({
      prop,
      attribute: props[prop] === asProperty ? undefined : kebabCase(prop),
      about: describeProp(memberOf(name.replace(/Minofall(\w+)Element/, '$1Props'), prop)),
    }));
    return {
      kind: 'class',
      name,
      description: commentOf(symbolOf(name)),
      customElement: true,
      tagName: tag,
      superclass: { name: 'HTMLElement', package: 'global:' },
      attributes: fields.flatMap(({ prop, attribute, about }) =>
        attribute ? { name: attribute, fieldName: prop, ...about } : [],
      ),
      members: [
        ...fields.map(({ prop, attribute, about }) => ({
          kind: 'field',
          name: prop,
          attribute,
          ...about,
        })),
        ...methods.map((method) => describeMethod(method, memberOf(name, method))),
      ],
      events: callbacks.map((callback) => ({
        name: eventOf(callback),
        description: commentOf(
          memberOf(tag === REPLAY.tag ? 'ReplayOptions' : 'Callbacks', callback),
        ),
        type: typeOf(memberOf('MinofallEvents', eventOf(callback))),
      })),
      slots: slots.map((slot) => ({
        name: slot,
        description: commentOf(memberOf('BuiltInOptions', propOfSlot(slot))),
      })),
      cssProperties: cssProperties(),
    };
  }

  const exports = Object.entries(CLASSES).map(([name, { tag }]) => ({
    kind: 'custom-element-definition',
    name: tag,
    declaration: { name, module: PATH },
  }));
  const declarations = Object.entries(CLASSES).map(describeClass);
  return {
    schemaVersion: '2.1.0',
    modules: [{ kind: 'javascript-module', path: PATH, declarations, exports }],
  };
}
