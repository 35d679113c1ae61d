import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

addons.setConfig({
  theme: create({ base: 'light', brandTitle: 'Minofall', colorSecondary: '#0b6e69' }),
  // A well is tall, so the panels go beside it.
  layout: { panelPosition: 'right' },
});

// Storybook has no setting for the tab's title, and rewrites it for each page.
new MutationObserver(() => {
  const title = document.title.replace(/Storybook$/, 'Minofall');
  if (title !== document.title) document.title = title;
}).observe(document.head, { childList: true, subtree: true });
