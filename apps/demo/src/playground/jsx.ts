import { propsOf } from '../settings/game-props';
import { LANGUAGES } from '../settings/languages';
import type { Settings } from '../settings/settings';
import { changedOptions, isVariant } from './variants';

const MAX_LINE_LENGTH = 60;

const isPlainText = (value: unknown): boolean =>
  typeof value === 'string' && /^[\w -]+$/.test(value);

function literal(value: unknown): string {
  if (value === undefined) return '';
  if (isVariant(value)) return `${value.id}Rules(${literal(changedOptions(value))})`;
  if (isPlainText(value)) return `'${value}'`;
  if (typeof value !== 'object' || !value) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  const pairs = Object.entries(value).map(([name, member]) => `${name}: ${literal(member)}`);
  return `{ ${pairs.join(', ')} }`;
}

function attribute(name: string, value: unknown): string {
  if (value === true) return name;
  // JSX has no escapes in quoted text, and it reads `&amp;` there as `&`.
  return isPlainText(value) ? `${name}="${value}"` : `${name}={${literal(value)}}`;
}

function returnStatement(component: string, attributes: readonly string[]): string[] {
  const oneLine = `  return ${[`<${component}`, ...attributes].join(' ')} />;`;
  if (oneLine.length <= MAX_LINE_LENGTH) return [oneLine];
  const indented = attributes.map((text) => `      ${text}`);
  return ['  return (', `    <${component}`, ...indented, '    />', '  );'];
}

/** A whole module that shows the game with these settings. */
export function jsxOf(settings: Settings): string {
  const component = settings.opponent === 'none' ? 'Tetris' : 'TetrisVersus';
  const props = propsOf(settings);
  const { exported } = LANGUAGES[settings.language];
  const attributes = Object.entries(props).map(([name, value]) =>
    name === 'language' ? `language={${exported}}` : attribute(name, value),
  );
  // A rule set has functions, so a server component cannot pass it.
  const variantLines = isVariant(props.rules)
    ? ["'use client';", '', `import { ${props.rules.id}Rules } from '@minofall/engine/variants';`]
    : [];
  return [
    ...variantLines,
    `import { ${component} } from '@minofall/react';`,
    ...(props.language ? [`import { ${exported} } from '@minofall/react/languages';`] : []),
    '',
    'export function Game() {',
    ...returnStatement(component, attributes),
    '}',
  ].join('\n');
}
