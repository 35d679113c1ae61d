// The page of the scratch app. `show(path)` renders the component that a pasted file exports.
import { type ComponentType, StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

/** For the recipes that take their data from the app around them. */
const PROPS: Record<string, object> = {
  CouponGame: { async sendCoupon() {} },
  LoadingScreen: { percent: 60, onContinue() {} },
  Leaderboard: {
    account: 'ada',
    initialEntries: [],
    load: async () => [],
    seed: async () => 'fresh',
    submit: async () => ({ refused: 'Closed.' }),
  },
};

const root = createRoot(document.getElementById('app') as HTMLElement);

async function show(path: string): Promise<void> {
  const module: Record<string, ComponentType> = await import(/* @vite-ignore */ `/${path}`);
  const [name, Pasted] = Object.entries(module)[0] ?? [];
  if (!name || !Pasted) throw new Error(`${path} exports nothing.`);
  flushSync(() =>
    root.render(
      <StrictMode key={path}>
        <Pasted {...PROPS[name]} />
      </StrictMode>,
    ),
  );
}

Object.assign(window, { show });
