// What the specs share: the built Storybook's pages, and ways around its window.
import { readFileSync } from 'node:fs';
import { expect, type FrameLocator, type Locator, type Page } from '@playwright/test';

export interface Entry {
  id: string;
  title: string;
  type: 'docs' | 'story';
}

const index = readFileSync(new URL('../../storybook-static/index.json', import.meta.url), 'utf8');
const entries: Record<string, Entry> = JSON.parse(index).entries;
export const pages = Object.values(entries).filter(({ type }) => type === 'docs');

export const preview = (page: Page): FrameLocator => page.frameLocator('#storybook-preview-iframe');
export const gameIn = (page: Page): Locator => preview(page).locator('[data-minofall]').first();
export const panel = (page: Page): Locator => page.locator('#storybook-panel-root');

/** The errors that the page does not catch, from now on. */
export function watchErrors(page: Page): Error[] {
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  return errors;
}

/** Opens a story in the whole window, and waits until its play function has passed. */
export async function openStory(page: Page, id: string, language = 'english'): Promise<void> {
  // The story tests run axe. Here it would run again after each change of a control.
  await page.goto(`/?path=/story/${id}&globals=a11y.manual:!true;language:${language}`);
  const outcome = await page.waitForFunction(() => {
    const channel = Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__');
    const [failure] = channel?.last('playFunctionThrewException') ?? [];
    return failure?.message ?? channel?.last('storyFinished')?.[0].status;
  });
  expect(await outcome.jsonValue()).toBe('success');
}

/** Opens the docs pages without the window around them. */
export async function openDocs(page: Page): Promise<void> {
  await page.goto('/iframe.html?viewMode=docs&id=introduction--docs');
  await expect(page.locator('[data-minofall]')).toBeVisible();
}

/** Turns the page as the sidebar does, which spares loading Storybook again. */
export async function showPage(page: Page, { id, title }: Entry): Promise<void> {
  await page.evaluate((storyId) => {
    const channel = Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__');
    channel.emit('setCurrentStory', { storyId, viewMode: 'docs' });
  }, id);
  const heading = title === 'Introduction' ? 'Minofall' : title.replace(/.*\//, '');
  await expect(page.locator('.sbdocs h1').first()).toContainText(heading);
  await expect(page.locator('.sbdocs .sb-story:not(:has([data-minofall]))')).toHaveCount(0);
  // Storybook reloads itself if a page is left while one of its stories is still starting.
  await page.waitForFunction(() => {
    const renders: { phase: string }[] = Reflect.get(window, '__STORYBOOK_PREVIEW__').storyRenders;
    return renders.every(({ phase }) => ['completing', 'finished'].includes(phase));
  });
}
