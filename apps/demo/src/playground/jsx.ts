import { type PropPlan, planProps } from '../settings/game-props';
import type { Settings } from '../settings/settings';

const LONGEST_LINE = 60;

function attribute([name, value]: [string, string | number | boolean]): string {
  if (value === true) return name;
  // JSX has no escapes in quoted text, and it reads `&amp;` there as `&`.
  const isPlainText = typeof value === 'string' && /^[\w -]+$/.test(value);
  return isPlainText ? `${name}="${value}"` : `${name}={${JSON.stringify(value)}}`;
}

function argumentOf(options: NonNullable<PropPlan['ruleOptions']>): string {
  const pairs = Object.entries(options).map(([name, value]) => `${name}: ${value}`);
  return pairs.length ? `{ ${pairs.join(', ')} }` : '';
}

function returnStatement(attributes: readonly string[]): string[] {
  const oneLine = `  return ${['<Tetris', ...attributes].join(' ')} />;`;
  if (oneLine.length <= LONGEST_LINE) return [oneLine];
  const indented = attributes.map((text) => `      ${text}`);
  return ['  return (', '    <Tetris', ...indented, '    />', '  );'];
}

/** A whole module that shows the game with these settings. */
export function jsxOf(settings: Settings): string {
  const { ruleOptions, plain, isPolish } = planProps(settings);
  const builder = `${settings.rules}Rules`;
  const attributes = [
    ...(ruleOptions ? [`rules={${builder}(${argumentOf(ruleOptions)})}`] : []),
    ...(isPolish ? ['labels={polishLabels}'] : []),
    ...Object.entries(plain).map(attribute),
  ];
  return [
    ...(ruleOptions ? [`import { ${builder} } from '@minofall/engine';`] : []),
    `import { ${isPolish ? 'polishLabels, Tetris' : 'Tetris'} } from '@minofall/react';`,
    '',
    'export function Game() {',
    ...returnStatement(attributes),
    '}',
  ].join('\n');
}
