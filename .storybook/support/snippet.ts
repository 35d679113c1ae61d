// The code under a story. Each snippet is a whole module, which runs as it is.
import type { StoryContext } from '@storybook/react-vite';
import { type TetrisRules, toRuleSet } from '../../packages/react/src/runtime/rules';
import { DEFAULT_ARGS, VERSUS_DEFAULTS } from './arg-types';
import { literal } from './literal';
import { PRESETS, type Preset } from './presets';

const CLASSIC_ONLY = ['pieces', 'speed', 'risingSpeed'];
const LINE_WIDTH = 72;

type Prop = [name: string, value: unknown];

function presetOf(prop: string, value: unknown): Preset<unknown> | undefined {
  const byProp: Record<string, Record<string, Preset<unknown>>> = PRESETS;
  const presets = Object.entries(byProp[prop] ?? {});
  return presets.find(([name, preset]) => name === value || preset.value === value)?.[1];
}

/** What "Set object" and "Set string" give. Until it is filled in, it stands for no prop. */
const BLANKS = [{}, ''];

function isDefault(name: string, value: unknown): boolean {
  const defaults: Record<string, unknown> = { ...DEFAULT_ARGS, ...VERSUS_DEFAULTS };
  return [...BLANKS, defaults[name]].some((unset) => literal(unset) === literal(value));
}

/** Leaves out the defaults, and what the controls can set but the chosen rules would refuse. */
export function usableArgs<Args extends object>(args: Args): Partial<Args> {
  const chosen = presetOf('rules', 'rules' in args && args.rules);
  const { options } = toRuleSet(chosen?.value as TetrisRules | undefined);
  const isUsable = ([name, value]: Prop): boolean =>
    value !== undefined &&
    !isDefault(name, value) &&
    (name in options || !CLASSIC_ONLY.includes(name));
  return Object.fromEntries(Object.entries(args).filter(isUsable)) as Partial<Args>;
}

function attribute([name, value]: Prop): string {
  if (value === true) return name;
  if (name === 'features') return `features={[${(value as string[]).join(', ')}]}`;
  const code = presetOf(name, value)?.code ?? literal(value);
  // JSX has no escapes in its strings, and reads `&` as the start of an entity.
  const plainText = code.match(/^'([^"&\\]*)'$/)?.[1];
  return plainText === undefined ? `${name}={${code}}` : `${name}="${plainText}"`;
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function element(name: string, props: readonly Prop[], parts: readonly string[]): string[] {
  const attributes = props.map(attribute);
  const end = parts.length ? '>' : ' />';
  const oneLine = [`<${name}`, ...attributes].join(' ') + end;
  const opening =
    oneLine.length <= LINE_WIDTH ? [oneLine] : [`<${name}`, ...indented(attributes), end.trim()];
  if (!parts.length) return opening;
  return [...opening, ...indented(parts.map((part) => `<${part} />`)), `</${name}>`];
}

function imports(components: readonly string[], props: readonly Prop[]): string[] {
  const presets = props.map(([name, value]) => presetOf(name, value));
  const names = {
    '@minofall/engine': presets.flatMap((preset) => preset?.fromEngine ?? []),
    '@minofall/react': [...components],
    '@minofall/react/features': props.flatMap(([name, value]) =>
      name === 'features' ? (value as string[]) : [],
    ),
    '@minofall/react/languages': presets.flatMap((preset) => preset?.fromLanguages ?? []),
  };
  const lines = Object.entries(names)
    .filter(([, list]) => list.length)
    .map(([path, list]) => `import { ${list.sort().join(', ')} } from '${path}';`);
  const isUnstyled = props.some(([name]) => name === 'unstyled');
  return isUnstyled ? [...lines, "import '@minofall/react/styles.css';"] : lines;
}

/** The module that gives what a story shows, with its controls as they stand. */
export function snippet(_: string, context: StoryContext): string {
  const { args, unmappedArgs, parameters, component } = context;
  const parts: string[] = parameters.parts ?? [];
  const name = component?.displayName ?? 'Tetris';
  const props = Object.entries({ ...usableArgs(unmappedArgs ?? args), style: parameters.style })
    // A function among the args only feeds the Actions panel.
    .filter(([, value]) => value !== undefined && typeof value !== 'function');
  return [
    ...imports([name, ...parts], props),
    '',
    'export function Game() {',
    ...indented(returned(element(name, props, parts))),
    '}',
  ].join('\n');
}

function returned(jsx: readonly string[]): string[] {
  return jsx.length > 1 ? ['return (', ...indented(jsx), ');'] : [`return ${jsx[0]};`];
}

/** Parameters that show a file, in place of a story's own code. */
export function showFile(text: string): object {
  const neighbours = [...text.matchAll(/'(\.\/.+)';$/gm)].map(([, path]) => path);
  const note = `// The story's Docs page also has ${neighbours.join(' and ')}.\n`;
  const code = neighbours.length ? note + text : text;
  return { docs: { source: { code, language: 'tsx', transform: () => code } } };
}
