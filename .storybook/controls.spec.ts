// No value of a control may leave Storybook's error page.
import { expect, type Page, test } from '@playwright/test';
import { gameIn, openStory, panel, preview, watchErrors } from './testing/storybook.ts';

interface ArgType {
  options?: unknown[];
  control?: { type?: string; disable?: boolean; min?: number; max?: number };
}

const refusal = (page: Page) => preview(page).locator('.story-refusal');

/** Every value of a list or a switch, the ends of a range, and a bad value of each other kind. */
function valuesOf({ options, control }: ArgType): unknown[] {
  if (!control || control.disable) return [];
  const byType: Record<string, unknown[]> = {
    boolean: [true, false],
    range: [control.min, control.max],
    number: [-1.5],
    text: ['', 'a "b"'],
    object: [{}, ['?'], null, { time: -1 }],
  };
  return options ?? byType[`${control.type}`] ?? [];
}

/** Opens a story without the window around it, whose panels would render at each change. */
async function openAlone(page: Page, id: string): Promise<Record<string, ArgType>> {
  await page.goto(`/iframe.html?id=${id}&globals=a11y.manual:!true`);
  const prepared = await page.waitForFunction(() => {
    const channel = Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__');
    return channel?.last('storyFinished') && channel.last('storyPrepared')[0];
  });
  return prepared.evaluate(({ argTypes }) => JSON.parse(JSON.stringify(argTypes)));
}

/** Sends an event as the Controls panel does, and tells what the story shows after it. */
function shownAfter(page: Page, event: string, payload: object): Promise<string> {
  return page.evaluate(
    async ([name, data]) => {
      const channel = Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__');
      await new Promise<void>((resolve) => {
        channel.on('storyRenderPhaseChanged', ({ newPhase }: { newPhase: string }) => {
          if (newPhase === 'completing') resolve();
        });
        channel.emit(name, data);
      });
      await new Promise(requestAnimationFrame);
      if (document.querySelector('.sb-show-main [data-minofall]')) return 'game';
      return document.querySelector('.sb-show-main .story-refusal') ? 'refusal' : 'error page';
    },
    [event, payload] as const,
  );
}

test('the Hard story takes the easy pieces', async ({ page }) => {
  await openStory(page, 'games-piece-sets--hard');
  await page.locator('#control-pieces').selectOption("'easy'");
  await page.getByRole('tab', { name: 'Code' }).click();
  await expect(panel(page)).toContainText('pieces="easy"');
  await expect(gameIn(page)).toBeVisible();
});

test('a refusal shows in place, and the next change or a reset clears it', async ({ page }) => {
  await openStory(page, 'games-piece-sets--own-pieces');
  const pieces = page.locator('#control-pieces');
  const waysBack = [
    () => pieces.selectOption({ index: 3 }),
    () => page.getByRole('button', { name: 'Reset controls' }).click(),
    () => refusal(page).getByRole('button').click(),
  ];
  for (const goBack of waysBack) {
    await pieces.selectOption("'easy'");
    await expect(refusal(page)).toContainText(/queue.*arch/);
    await goBack();
    await expect(gameIn(page)).toBeVisible();
  }
});

test('a refusal on a docs page leaves its controls', async ({ page }) => {
  await page.goto('/?path=/docs/components-tetris--docs');
  const docs = preview(page);
  await docs.locator('[id^="set-"][id$="layer"]').click();
  await docs.locator('textarea[id^="control-"][id$="layer"]').fill('not a name');
  await expect(refusal(page)).toContainText('layer');
  await docs.getByRole('button', { name: 'Reset controls' }).click();
  await expect(refusal(page)).toHaveCount(0);
  await expect(docs.locator('[data-minofall]')).toHaveCount(3);
});

for (const storyId of ['games-piece-sets--hard', 'components-tetrisversus--playground']) {
  test(`what each "Set" button of ${storyId} gives is a game`, async ({ page }) => {
    const firstValues: Record<string, unknown> = { object: {}, text: '', number: 0 };
    for (const [name, { control }] of Object.entries(await openAlone(page, storyId))) {
      const value = firstValues[`${control?.type}`];
      if (value === undefined || control?.disable) continue;
      const updatedArgs = { [name]: value };
      expect(await shownAfter(page, 'updateStoryArgs', { storyId, updatedArgs }), name).toBe(
        'game',
      );
    }
  });
}

test('the sliders of a match start at its defaults, which its code leaves out', async ({
  page,
}) => {
  await openStory(page, 'components-tetrisversus--playground');
  for (const [name, value] of Object.entries({ bots: 1, botLevel: 2, wins: 2, speed: 1, pace: 1 }))
    await expect(page.locator(`#control-${name}`)).toHaveValue(`${value}`);
  await page.getByRole('tab', { name: 'Code' }).click();
  await expect(panel(page)).toContainText('<TetrisVersus />');
});

test('a feature that is switched off leaves the game and its code', async ({ page }) => {
  await openStory(page, 'components-tetriscore--playground');
  const settings = gameIn(page).getByRole('button', { name: 'Settings' });
  const feature = (name: string) => panel(page).getByRole('checkbox', { name, exact: true });
  await feature('settings').click();
  await expect(settings).toBeVisible();
  await feature('settings').click();
  await expect(settings).toHaveCount(0);
  await feature('attract').click();
  await expect(refusal(page)).toContainText('needs the feature "bot"');
  await feature('bot').click();
  await expect(gameIn(page)).toBeVisible();
  await page.getByRole('tab', { name: 'Code' }).click();
  await expect(panel(page)).toContainText('features={[keyboard, touch, speech, attract, bot]}');
});

test("the core's page ticks the features that its game has", async ({ page }) => {
  await page.goto('/?path=/docs/components-tetriscore--docs');
  await expect(preview(page).getByRole('checkbox', { name: 'keyboard' })).toBeChecked();
});

// One story for each set of controls. The first starts a game, so that every prop is read.
for (const storyId of [
  'games-piece-sets--own-pieces',
  'games-piece-sets--all-pieces',
  'components-tetrisreplay--seeking',
  'components-tetrisview--playground',
  'examples-recipes--loaded',
]) {
  test(`each control of ${storyId} gives a game or a refusal`, async ({ page }) => {
    const errors = watchErrors(page);
    const argTypes = Object.entries(await openAlone(page, storyId));
    const controls = argTypes.filter(([, argType]) => valuesOf(argType).length);
    expect(controls).not.toEqual([]);

    for (const [name, argType] of controls) {
      for (const value of valuesOf(argType)) {
        const updatedArgs = { [name]: value };
        const shown = await shownAfter(page, 'updateStoryArgs', { storyId, updatedArgs });
        expect(shown, JSON.stringify(updatedArgs)).not.toBe('error page');
      }
      expect(await shownAfter(page, 'resetStoryArgs', { storyId }), name).toBe('game');
    }
    expect(errors).toEqual([]);
  });
}
