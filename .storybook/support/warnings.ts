import type { Preview } from '@storybook/react-vite';
import { expect, mocked, spyOn } from 'storybook/test';

/** Fails a story that makes the component warn. */
export const failOnWarnings = {
  beforeEach(): void {
    spyOn(console, 'warn');
  },
  async afterEach(): Promise<void> {
    const messages = mocked(console.warn).mock.calls.map(([message]) => `${message}`);
    await expect(messages.filter((message) => message.startsWith('Minofall'))).toEqual([]);
  },
} satisfies Preview;
