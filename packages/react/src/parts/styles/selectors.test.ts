import { expect, test } from 'vitest';

const SHEETS = import.meta.glob('../../**/*.css', {
  query: '?raw',
  import: 'default',
  eager: true,
});

// With one such rule in a page, Chromium restyles all that is inside an element whenever one of
// that element's `:has()` tests may have changed. That holds for the host's own elements too.
const ANYTHING_INSIDE_A_HAS =
  /:has\([^{,]*\)\s+(>\s+)?(\*|:[\w-]+(\([^)]*\))?)(\s+\+\s+\*)?\s*[{,]/g;

test('no rule selects any element at all inside one that is tested with :has()', () => {
  const css = Object.values(SHEETS).join('\n');
  expect(css).toContain(':has(');
  expect('.a:has(> .b) > * {'.match(ANYTHING_INSIDE_A_HAS)).toHaveLength(1);
  expect(css.match(ANYTHING_INSIDE_A_HAS)).toBeNull();
});

// With one such rule, Chromium restyles all the siblings of a new element, also in the host's page.
const ANYTHING_BEFORE_A_SIBLING = /[\s>]\*\s+[+~]\s+[*:]/g;

test('no rule selects any element at all after any other', () => {
  const outsideHas = Object.values(SHEETS).join('\n').replaceAll(':has(+ * + *)', '');
  expect('.a > * + :has(~ .b) {'.match(ANYTHING_BEFORE_A_SIBLING)).toHaveLength(1);
  expect(outsideHas.match(ANYTHING_BEFORE_A_SIBLING)).toBeNull();
});
