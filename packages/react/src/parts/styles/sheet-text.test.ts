import { expect, test } from 'vitest';
import { hoistedText, sheetText } from './sheet-text';

const COPIES = {
  plain: (css) => sheetText(css, undefined),
  layered: (css) => sheetText(css, 'game'),
  hoisted: hoistedText,
};

// A browser applies no rule that has a test after its pseudo-element.
test.each(Object.keys(COPIES))('a pseudo-element stays last in its selector: %s', (copy) => {
  for (const pseudo of ['::before', ':before', ':after', '::-webkit-slider-thumb']) {
    const text = COPIES[copy](`.minofall-a${pseudo},.minofall-b${pseudo}{top:0}`);
    expect(text).toContain(`)${pseudo},.minofall-b:`);
    expect(text).toContain(`)${pseudo}{top:0}`);
  }
});
