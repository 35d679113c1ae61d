import type { StoryContext } from '@storybook/react-vite';
import { DEFAULT_ARGS } from './arg-types';
import { literal } from './literal';
import { LABELS, PIECES, type Preset, RULES } from './presets';

const PRESETS: Record<string, Record<string, Preset<unknown>>> = {
  rules: RULES,
  labels: LABELS,
  pieces: PIECES,
};
const CLASSIC_ONLY = ['pieces', 'speed', 'risingSpeed'];
const LINE_WIDTH = 80;

function presetOf(prop: string, value: unknown): Preset<unknown> | undefined {
  const presets = PRESETS[prop] ?? {};
  return presets[`${value}`] ?? Object.values(presets).find((entry) => entry.value === value);
}

function isDefault(name: string, value: unknown): boolean {
  if (!(name in DEFAULT_ARGS)) return false;
  return literal(value) === literal((DEFAULT_ARGS as Record<string, unknown>)[name]);
}

/** Leaves out the defaults, and what the controls can set but the chosen rules would refuse. */
export function usableArgs<Args extends object>(args: Args): Partial<Args> {
  const chosen = presetOf('rules', 'rules' in args && args.rules) ?? RULES.classic;
  const { options } = (chosen as typeof RULES.classic).value;
  const isUsable = ([name, value]: [string, unknown]): boolean =>
    value !== undefined &&
    !isDefault(name, value) &&
    (name in options || !CLASSIC_ONLY.includes(name));
  return Object.fromEntries(Object.entries(args).filter(isUsable)) as Partial<Args>;
}

function attribute([name, value]: [string, unknown]): string {
  if (value === true) return name;
  const code = presetOf(name, value)?.code ?? (typeof value === 'string' ? `"${value}"` : null);
  return code?.startsWith('"') ? `${name}=${code}` : `${name}={${code ?? literal(value)}}`;
}

/** The JSX that gives what a story shows, with its controls as they stand. */
export function snippet(_: string, { args, unmappedArgs, parameters }: StoryContext): string {
  const parts: string[] = parameters.parts ?? [];
  const name = parts.length ? 'TetrisRoot' : 'Tetris';
  const attributes = Object.entries(usableArgs(unmappedArgs ?? args)).map(attribute);
  const oneLine = [`<${name}`, ...attributes].join(' ');
  const isShort = oneLine.length < LINE_WIDTH;
  const opening = isShort ? oneLine : `${[`<${name}`, ...attributes].join('\n  ')}\n`;
  if (!parts.length) return `${opening}${isShort ? ' ' : ''}/>`;
  return [`${opening}>`, ...parts.map((part) => `  <${part} />`), `</${name}>`].join('\n');
}

/** Parameters that show a file, in place of a story's own code. */
export function showFile(code: string, language = 'tsx'): object {
  return { docs: { source: { code, language, transform: () => code } } };
}
