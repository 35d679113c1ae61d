// What Chromium's own accessibility tree gives a screen reader.
import { expect, expectNoViolations, IN_PLAY, ONE_ROW, test } from './fixtures.ts';

async function readTree(page) {
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send('Accessibility.getFullAXTree');
  await session.detach();
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const simplify = ({ role, name, description, properties = [], childIds = [] }) => ({
    role: role?.value,
    name: name?.value ?? '',
    description: description?.value ?? '',
    isFocusable: properties.some(({ name, value }) => name === 'focusable' && value.value),
    children: childIds.flatMap((id) => (byId.has(id) ? simplify(byId.get(id)) : [])),
  });
  return simplify(nodes.find(({ role }) => role?.value === 'application'));
}

const flatten = (node) => [node, ...node.children.flatMap(flatten)];

/** The text and pictures that are in no focusable document, and name or describe nothing focusable. */
function unreachableIn(application) {
  const told = flatten(application)
    .filter(({ isFocusable }) => isFocusable)
    .map(({ name, description }) => `${name} ${description}`)
    .join(' ');
  function search({ role, name, isFocusable, children }) {
    if ((role === 'document' && isFocusable) || role === 'status') return [];
    if (role !== 'StaticText' && role !== 'image') return children.flatMap(search);
    return told.includes(name.trim()) ? [] : [name];
  }
  return search(application);
}

test('every text of every screen is within reach of a screen reader', async ({ page, mount }) => {
  const game = await mount({
    ...ONE_ROW,
    rules: ['modern'],
    limit: { pieces: 9, time: 60_000 },
    countdown: false,
  });
  const press = (name) => () => game.button(name).press('Enter');
  const steps = [
    [() => game.root.focus(), 'Time limit 1:00'],
    [press('Start'), 'Pieces left'],
    [() => game.call('dispatch', 'hardDrop').then(() => game.call('pause')), 'Paused'],
    [() => game.call('end'), 'Up to 16 characters'],
    [() => game.button('Save').click(), 'Change name'],
    [() => game.button('Menu').click(), 'Modern'],
    [press('High scores'), 'Date'],
  ];
  for (const [step, text] of steps) {
    await step();
    await expect
      .poll(async () => flatten(await readTree(page)).map(({ name }) => name))
      .toContain(text);
    expect(unreachableIn(await readTree(page))).toEqual([]);
  }
  await expectNoViolations(page);
});

test('on entry it tells how to play, with the keys in force', async ({ page, mount }) => {
  const game = await mount({ keymap: { describe: ['KeyO'] } });
  const { name, description } = await readTree(page);
  expect(name).toBe('Falling blocks game');
  expect(description).toMatch(/^Press Enter to start\. Fill whole rows .* Left: ←\./);
  expect(description).toContain('Say the position: O.');
  await game.root.press('Enter');
  await game.hasStatus('playing');
  expect((await readTree(page)).description).toBe('Say the position: O.');
});

test('Tab reaches the figures and keys, and a click on any text focuses the game', async ({
  page,
  mount,
}) => {
  const game = await mount(IN_PLAY);
  await page.keyboard.press('Tab');
  await expect(game.root.getByRole('document', { name: 'Figures and keys' })).toBeFocused();
  await game.root.getByText('Score').click();
  await expect(game.root).toBeFocused();
  await game.call('quit');
  await game.root.getByText('Classic', { exact: true }).click();
  await page.keyboard.press('Enter');
  await game.hasStatus('playing');
});

/** Whether the first character of an element's text is drawn to the left of its last. */
function readsLeftToRight(element) {
  const text = element.firstChild;
  const leftOf = (index) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + 1);
    return range.getBoundingClientRect().left;
  };
  return leftOf(0) < leftOf(1) && leftOf(1) < leftOf(text.length - 1);
}

test('text keeps its own direction in a page that reads from the right', async ({
  page,
  mount,
}) => {
  await page.evaluate(() => document.documentElement.setAttribute('dir', 'rtl'));
  const game = await mount({ ...IN_PLAY, ...ONE_ROW });
  await page.keyboard.press('Space');
  await game.call('end');
  const field = game.root.getByRole('textbox');
  await field.fill('שרה 7');
  await expect(field).toHaveCSS('direction', 'rtl');
  const result = game.root.getByText('point, 1 row', { exact: true });
  expect(await result.evaluate(readsLeftToRight)).toBe(true);
  const fromTheRight = await game.root.evaluate((root) =>
    [...root.querySelectorAll(':not(style,[role=status])')]
      .filter(({ children, textContent }) => !children.length && textContent)
      .filter((element) => getComputedStyle(element).direction === 'rtl')
      .map(({ textContent }) => textContent),
  );
  expect(fromTheRight).toEqual(['שרה 7']);
});
