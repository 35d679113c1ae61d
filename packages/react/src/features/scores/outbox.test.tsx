// Each page here has a window and modules of its own, as a real tab has, and only storage is shared.

import { verifyReplay } from '@minofall/engine/replay';
import { act, cleanup, fireEvent, render, within } from '@testing-library/react';
import fc from 'fast-check';
import { createRef } from 'react';
import { expect, it, vi } from 'vitest';
import { sweep } from '../../../../../scripts/sweep';
import { memoryStorage, ONE_ROW, pass } from '../../testing/mount';

const never = () => new Promise(() => {});

function redirectedPage() {
  const page = new Response('Sign in');
  return Object.defineProperty(page, 'redirected', { value: true });
}

/** What the server does with an entry. `take` stores it. */
const BEHAVIORS = {
  works: (take) => take(),
  fails: () => new Response(null, { status: 503 }),
  isUnreachable: () => Promise.reject(new TypeError('Failed to fetch')),
  hangs: never,
  redirects: redirectedPage,
  isBehindPortal: () => new Response('<html>', { headers: { 'content-type': 'text/html' } }),
  losesItsAnswer: (take) => take() && never(),
  // The game has given up and sent the entry again by then, so both requests are answered.
  answersLate: (take) => new Promise((resolve) => setTimeout(() => resolve(take()), 40_000)),
};

function createSite() {
  const site = { storage: memoryStorage(), behavior: 'works', received: [] };
  site.answer = async (account, entry) =>
    BEHAVIORS[site.behavior](() => {
      site.received.push({ account, ...entry });
      return new Response(null, { status: 204 });
    });
  return site;
}

async function openPage(site, firstAccount) {
  vi.resetModules();
  const { Tetris } = await act(() => import('@minofall/react'));
  const frame = document.body.appendChild(document.createElement('iframe'));
  const { body } = frame.contentDocument;
  const ref = createRef();
  let isOpen = true;
  const storage = {
    getItem: site.storage.getItem,
    setItem: (key, text) => isOpen && site.storage.setItem(key, text),
  };
  const element = (account, seed) => (
    <Tetris
      {...ONE_ROW}
      ref={ref}
      seed={seed}
      storage={storage}
      scoreSource={{
        id: account,
        load: async () => [],
        save: (entry) => (isOpen ? site.answer(account, entry) : never()),
      }}
    />
  );
  const view = render(element(firstAccount), {
    container: body.appendChild(document.createElement('div')),
  });
  const page = {
    account: firstAccount,
    field: () => within(body).queryByRole('textbox'),
    type: (value) => fireEvent.change(page.field(), { target: { value } }),
    confirm: () => fireEvent.click(within(body).getByText('Save')),
    hide: (persisted) =>
      fireEvent(frame.contentWindow, new PageTransitionEvent('pagehide', { persisted })),
    signIn(account) {
      page.account = account;
      view.rerender(element(account));
    },
    play(seed) {
      view.rerender(element(page.account, seed));
      act(ref.current.restart);
      act(() => ref.current.dispatch('hardDrop'));
      act(ref.current.end);
    },
    /** A real page is not unmounted, so nothing that it does from here on has any effect. */
    close() {
      isOpen = false;
      view.unmount();
      frame.remove();
    },
  };
  return page;
}

it('counts a name that is typed after coming back to a page that the browser kept', async () => {
  const site = createSite();
  const first = await openPage(site, 'Ada');
  first.play('seed');
  first.hide(true);
  const second = await openPage(site, 'Ada');
  await pass(30_000);
  second.hide(true);
  first.type('Ada');
  first.confirm();
  await pass(0);
  expect(site.received.map(({ name }) => name)).toEqual(['Ada']);
});

it("leaves another tab's name field alone for as long as it is open, and no longer", async () => {
  const site = createSite();
  const first = await openPage(site, 'Ada');
  first.play('seed');
  await pass(3_600_000);
  await openPage(site, 'Ada');
  await pass(3_600_000);
  expect(site.received).toEqual([]);
  first.type('Ada');
  first.close();
  await pass(600_000);
  expect(site.received.map(({ name }) => name)).toEqual(['Ada']);
});

const ACCOUNTS = ['Ada', 'Bo'];
const aTab = fc.constantFrom(0, 1);
const aStep = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constant('play'), aTab) },
  { weight: 4, arbitrary: fc.tuple(fc.constantFrom('type', 'confirm', 'confirm'), aTab) },
  {
    weight: 3,
    arbitrary: fc.tuple(fc.constant('server'), fc.constantFrom(...Object.keys(BEHAVIORS))),
  },
  { weight: 2, arbitrary: fc.tuple(fc.constant('switchAccount'), aTab) },
  { weight: 2, arbitrary: fc.tuple(fc.constant('wait'), fc.constantFrom(3000, 20_000, 700_000)) },
  { weight: 1, arbitrary: fc.tuple(fc.constantFrom('reload', 'crash'), aTab) },
);

it("delivers every entry with its replay and its own player's name, whatever happens", async () => {
  const steps = fc.array(aStep, { minLength: 10, maxLength: 25 });
  const property = fc.asyncProperty(steps, async (list) => {
    const site = createSite();
    const tabs = [await openPage(site, 'Ada'), await openPage(site, 'Ada')];
    const games = [];
    const lastGames = [];
    const STEPS = {
      play(tab) {
        lastGames[tab] = { seed: `game ${games.length}`, account: tabs[tab].account, name: '' };
        games.push(lastGames[tab]);
        tabs[tab].play(lastGames[tab].seed);
      },
      type(tab) {
        if (!tabs[tab].field()) return;
        lastGames[tab].name = `${tabs[tab].account} ${games.length}`;
        tabs[tab].type(lastGames[tab].name);
      },
      confirm(tab) {
        if (!tabs[tab].field()) return;
        lastGames[tab].name = tabs[tab].field().value;
        tabs[tab].confirm();
      },
      server(behavior) {
        site.behavior = behavior;
      },
      switchAccount: (tab) => tabs[tab].signIn(ACCOUNTS.find((name) => name !== tabs[tab].account)),
      wait: pass,
      reload(tab) {
        tabs[tab].hide(false);
        return STEPS.crash(tab);
      },
      async crash(tab) {
        tabs[tab].close();
        tabs[tab] = await openPage(site, tabs[tab].account);
      },
    };
    for (const [name, value] of list) {
      await STEPS[name](value);
      await pass(1);
    }
    site.behavior = 'works';
    for (const tab of tabs) tab.close();
    const lastVisit = await openPage(site, ACCOUNTS[0]);
    await pass(700_000);
    lastVisit.signIn(ACCOUNTS[1]);
    await pass(700_000);
    lastVisit.close();
    cleanup();

    const arrivals = site.received.map(({ seed, account, name }) => ({ seed, account, name }));
    expect(new Set(arrivals.map(JSON.stringify))).toEqual(new Set(games.map(JSON.stringify)));
    expect(new Set(site.received.map(({ id }) => id)).size).toBe(games.length);
    for (const { account, name, replay, seed } of site.received) {
      expect(name).toMatch(new RegExp(`^(${account} \\d+)?$`));
      expect(verifyReplay(replay, { expect: { ...ONE_ROW, seed } }).score).toBe(1);
    }
    const outboxes = Object.entries(site.storage.items).filter(([key]) => key.includes('unsent'));
    expect(outboxes.flatMap(([, text]) => JSON.parse(text).entries)).toEqual([]);
  });
  await fc.assert(property, { seed: Number(process.env.SEED ?? 27), numRuns: sweep(4, 20) });
}, 600_000);
