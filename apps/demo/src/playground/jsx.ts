import type { RuleSet } from '@minofall/engine';
import { polish } from '@minofall/react/languages';
import { VARIANT_RULES } from '../games';
import { propsOf } from '../settings/game-props';
import type { Settings } from '../settings/settings';

const MAX_LINE_LENGTH = 60;

const isPlainText = (value: unknown): boolean =>
  typeof value === 'string' && /^[\w -]+$/.test(value);

const isRuleSet = (value: unknown): value is RuleSet => 'withOptions' in Object(value);

/** The call that makes a variant, with the options that differ from its defaults. */
function variantCall({ id, options }: RuleSet): string {
  const defaults = VARIANT_RULES.find((rules) => rules.id === id)?.options;
  const changed = Object.entries(options).filter(([name, value]) => value !== defaults?.[name]);
  return `${id}Rules(${changed.length ? literal(Object.fromEntries(changed)) : ''})`;
}

function literal(value: unknown): string {
  if (isRuleSet(value)) return variantCall(value);
  if (value === polish) return 'polish';
  if (isPlainText(value)) return `'${value}'`;
  if (typeof value !== 'object' || !value) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  const pairs = Object.entries(value).map(([name, member]) => `${name}: ${literal(member)}`);
  return `{ ${pairs.join(', ')} }`;
}

function attribute([name, value]: [string, unknown]): string {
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
  // A rule set has functions, so a server component cannot pass it.
  const variantLines = isRuleSet(props.rules)
    ? ["'use client';", '', `import { ${props.rules.id}Rules } from '@minofall/engine/variants';`]
    : [];
  return [
    ...variantLines,
    `import { ${component} } from '@minofall/react';`,
    ...(props.language ? ["import { polish } from '@minofall/react/languages';"] : []),
    '',
    'export function Game() {',
    ...returnStatement(component, Object.entries(props).map(attribute)),
    '}',
  ].join('\n');
}
