import type { Meta, StoryObj } from '@storybook/react-vite';
import { createElement } from 'react';
import { preinitModule } from 'react-dom';
import { action } from 'storybook/actions';
import { expect, waitFor } from 'storybook/test';
import { withFrame } from '../../.storybook/support/game-meta';
import { TRANSLATIONS } from '../../.storybook/support/language';

const meta = {
  title: 'Components/minofall-game',
  tags: ['!autodocs'],
  decorators: [withFrame],
  args: { rules: 'modern', theme: 'system' },
  argTypes: {
    rules: {
      control: 'select',
      options: ['classic', 'console', 'quatris', 'modern', 'retro', 'spiteful', 'zen'],
    },
    theme: { control: 'select', options: ['system', 'light', 'dark', 'terminal'] },
  },
  parameters: { tag: 'minofall-game', docs: { codePanel: false } },
  render(attributes, { globals, parameters }) {
    // The same files that a page would get, which `main.ts` builds.
    preinitModule('element/minofall.js');
    return createElement(parameters.tag, {
      ...attributes,
      key: attributes.rules,
      lang: TRANSLATIONS[globals.language]?.locale ?? 'en',
      style: { display: 'block', height: '100%' },
      'onminofall-line-clear': ({ type, detail }: CustomEvent) => action(type)(detail),
    });
  },
  async play({ canvasElement, parameters }) {
    const { shadowRoot } = await waitFor(() => {
      const element = canvasElement.querySelector(`${parameters.tag}:defined`);
      if (!element) throw new Error('The element is not defined yet.');
      return element;
    });
    await waitFor(() => expect(shadowRoot?.querySelector('[data-screen=start]')).toBeTruthy());
  },
} satisfies Meta<{ rules: string; theme: string }>;
export default meta;

export const Playground: StoryObj<typeof meta> = {};

export const Versus: StoryObj<typeof meta> = { parameters: { tag: 'minofall-versus' } };
