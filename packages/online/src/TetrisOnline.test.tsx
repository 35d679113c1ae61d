import { PROTOCOL } from '@minofall/engine/internal';
import { TetrisOnline } from '@minofall/online';
import { polish } from '@minofall/react/languages';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { createRef, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';

const server = 'http://127.0.0.1:1';
const GAMES = [
  { name: 'own', rules: 'unknown' },
  { name: 'newer', rules: 'classic', ruleOptions: { pieces: 'sixCells' } },
  { name: 'broken', rules: 'modern', settings: null },
  { name: 'modern', rules: 'modern' },
  {
    ...{ name: 'sprint', title: 'Sprint', rules: 'classic', ruleOptions: { pieces: 'hard' } },
    settings: { goal: { lines: 40 } },
  },
].map((game) => ({ ruleOptions: {}, settings: {}, ...game }));

let refusal = '';
let entries = [];
let games = GAMES;

/** The server lists its games, and refuses every entry. */
beforeEach(() => {
  refusal = 'serverFull';
  entries = [];
  games = GAMES;
  vi.stubGlobal('AbortSignal', { timeout() {} });
  vi.stubGlobal('fetch', async (url, { body }) => {
    const isList = url.endsWith('/games');
    if (!isList) entries.push(JSON.parse(body));
    const error = { code: refusal, message: 'Refused.' };
    return {
      ok: isList,
      json: async () => (isList ? { protocol: PROTOCOL, games } : { error }),
    };
  });
});

afterEach(() => {
  cleanup();
  localStorage.clear();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const press = (name) => fireEvent.click(screen.getByRole('button', { name }));

async function mount(props) {
  render(<TetrisOnline server={server} {...props} />, { wrapper: StrictMode });
  await screen.findByText((_, each) => each.matches('[data-connection=connected], [role=alert]'));
}

it.each([
  [{ server: undefined }, /server must be an address/],
  [{ server: 'play.example.com' }, /server must be an address/],
  [{ seed: 1 }, /seed must be left out of <TetrisOnline>, whose server/],
  [{ goal: { lines: 40 } }, /goal must be left out/],
  [{ paused: true }, /paused must be left out/],
  [{ wins: 3 }, /wins must be left out/],
  [{ highScores: true }, /highScores must be left out of <TetrisOnline>/],
  [{ rules: 'modern' }, /rules must be a rule set of your own.*gameName/],
  [{ gameName: {} }, /gameName must be a string/],
  [{ game: 'modern' }, /game must be left out of <TetrisOnline>/],
  [{ join: 5 }, /join must be a string/],
  [{ roomLink: '/room' }, /roomLink must be a function/],
  [{ labels: { online: { quick: 'Go' } } }, /each name in labels.online/],
  [{ labels: { online: { spectators: 'Fans' } } }, /labels.online.spectators must be a function/],
])('throws for %j', (props, message) => {
  expect(() => renderToString(<TetrisOnline server={server} {...props} />)).toThrow(message);
});

it.each([
  [{}, 'Quick match'],
  [{ join: 'quick' }, 'Joining…'],
])('renders on a server with %j, and hydrates', async (props, text) => {
  localStorage.setItem('minofall.settings', '{"version":1,"name":"Ann"}');
  const complain = vi.spyOn(console, 'error');
  const onRecoverableError = vi.fn();
  const game = <TetrisOnline server={server} token="secret" {...props} />;
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(game);
  expect(container.textContent).toContain(text);
  expect(container.innerHTML).not.toContain('secret');
  expect(entries).toEqual([]);
  const root = await act(async () => hydrateRoot(container, game, { onRecoverableError }));
  expect(onRecoverableError).not.toHaveBeenCalled();
  expect(complain).not.toHaveBeenCalled();
  act(() => root.unmount());
  container.remove();
});

it('offers the games that it has the rules of, and enters with the choice, name and token', async () => {
  await mount({ token: 'secret' });
  expect(screen.getAllByRole('radio').map(({ labels }) => labels[0].textContent)).toEqual([
    'Modern',
    'Sprint',
  ]);
  fireEvent.click(screen.getByLabelText('Sprint'));
  fireEvent.change(screen.getByLabelText('Your name'), { target: { value: ' Ann ' } });
  press('Make a room');
  await screen.findByRole('alert');
  expect(entries).toMatchObject([{ kind: 'make', game: 'sprint', name: 'Ann', token: 'secret' }]);
  expect(JSON.parse(localStorage.getItem('minofall.settings')).name).toBe('Ann');
});

it('shows the chosen game with its options before any round', async () => {
  const ref = createRef();
  await mount({ ref });
  fireEvent.click(screen.getByLabelText('Sprint'));
  expect(ref.current.getState()).toMatchObject({
    rules: { id: 'classic', options: { pieces: 'hard' } },
    goal: { lines: 40 },
  });
});

it('stores no name with settings={false}', async () => {
  await mount({ settings: false });
  fireEvent.change(screen.getByLabelText('Your name'), { target: { value: 'Ann' } });
  press('Quick match');
  await screen.findByRole('alert');
  expect(entries).toMatchObject([{ kind: 'quick', game: 'modern', name: 'Ann' }]);
  expect(localStorage.length).toBe(0);
});

it('asks for neither a name nor a game that the host gives', async () => {
  await mount({ name: 'Ann', gameName: 'sprint' });
  expect(screen.queryByLabelText('Your name')).toBeNull();
  expect(screen.queryByRole('radio')).toBeNull();
});

it.each([
  'ACDEF34679',
  ' acdef-34679 ',
  'ＡＣＤＥＦ３４６７９',
  'https://example.com/?a=SOMETHING&minofall-room=ACDEF34679#PLAYING',
  'Join the department: ACDEF34679, now!',
  'code acdef34679 for the department',
  'Room A: ACDEF 34679.',
  '_ACDEF34679_',
  'https://example.com/rooms/acdef34679/',
  'https://example.com/r/ACDEF34679?utm=SPRING2027',
  'https://out.example.com/?to=https%3A%2F%2Fexample.com%2F%3Fminofall-room%3DACDEF34679',
  'Join me: <https://example.com/rooms/ACDEF34679>.',
])('reads the code in %j, and asks for one seat', async (join) => {
  await mount({ join });
  expect(entries).toMatchObject([{ kind: 'join', code: 'ACDEF34679' }]);
});

describe('a refusal', () => {
  it.each([
    ['serverFull', 'The server is full.', true],
    ['roomFull', 'This room is full.', true],
    ['noSuchRoom', 'There is no room with this code. It may have closed.', false],
    ['fromTheFuture', 'The server has turned this page away.', true],
  ])('as %s is shown, and goes to onError once', async (code, text, hasRetry) => {
    refusal = code;
    const onError = vi.fn();
    await mount({ join: 'quick', onError });
    expect(screen.getByRole('alert').textContent).toBe(text);
    expect(!!screen.queryByRole('button', { name: 'Try again' })).toBe(hasRetry);
    expect(onError.mock.calls).toEqual([[{ code, message: 'Refused.' }]]);
  });

  it('leads back to a menu with the games that the server has by then', async () => {
    await mount({ join: 'quick' });
    games = GAMES.map((game) => ({ ...game, title: `New ${game.name}` }));
    press('Menu');
    expect(await screen.findByRole('radio', { name: 'New sprint' })).toBeTruthy();
  });

  it('is tried again in the same way', async () => {
    await mount({ join: 'quick', gameName: 'sprint' });
    press('Try again');
    await screen.findByRole('alert');
    expect(entries).toEqual([entries[0], entries[0]]);
  });
});

it('says that it lacks the rules of the game that the host names, and takes no seat', async () => {
  const onError = vi.fn();
  await mount({ join: 'quick', gameName: 'own', onError });
  expect(onError.mock.calls).toMatchObject([[{ code: 'unknownRules', message: /"unknown"/ }]]);
  expect(entries).toEqual([]);
});

it('lays labels over the language', async () => {
  await mount({ language: polish, labels: { help: '?', online: { quickMatch: 'Do boju' } } });
  const buttons = screen.getAllByRole('button').map(({ textContent }) => textContent);
  expect(buttons).toEqual(['Do boju', 'Utwórz pokój', 'Dołącz', 'Oglądaj', 'Ustawienia', '?']);
});

it('has no setting for pace or step mode, and no key to pause or restart', async () => {
  await mount();
  press('Settings');
  const settings = (await screen.findByRole('tablist')).closest('[data-screen]');
  expect(settings.textContent).toContain('Turn back');
  expect(settings.textContent).not.toMatch(/Pause|Restart/);
  for (const tab of screen.getAllByRole('tab')) {
    fireEvent.click(tab);
    expect(settings.textContent).not.toMatch(/Step mode|Pace/);
  }
});
