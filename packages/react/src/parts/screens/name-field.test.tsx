import { TetrisNameField, useTetrisScores } from '@minofall/react';
import { act, fireEvent } from '@testing-library/react';
import { useEffect } from 'react';
import { describe, expect, it } from 'vitest';
import { memoryStorage, mount, ONE_ROW, settle, tap, wait } from '../../testing/mount';

async function finish(props) {
  const game = await mount({ ...ONE_ROW, autoStart: true, ...props });
  wait(100);
  tap('Space');
  act(game.handle.end);
  wait(1000);
  return game;
}

it.each([
  ['Chromium', { isComposing: true, keyCode: 229 }],
  ['Safari', { isComposing: false, keyCode: 229 }],
])('leaves the Enter that confirms a word in %s to the input method', async (_, init) => {
  const game = await finish();
  const field = game.getByRole('textbox');
  fireEvent.keyDown(field, { key: 'Enter', code: 'Enter', ...init });
  expect(field.isConnected).toBe(true);
  fireEvent.keyDown(field, { key: 'Enter', code: 'Enter', keyCode: 13 });
  expect(field.isConnected).toBe(false);
});

const type = (game, value) => fireEvent.change(game.getByRole('textbox'), { target: { value } });
const namesIn = (game) => [...game.root.querySelectorAll('td bdi')].map((name) => name.textContent);

async function saveAs(name, props) {
  const game = await finish(props);
  type(game, name);
  game.click('Save');
  return game;
}

describe('the remembered name', () => {
  it('is offered after a reload, selected so that typing replaces it', async () => {
    (await saveAs('  Ada ')).unmount();
    const game = await finish();
    const field = game.getByRole('textbox');
    expect(document.activeElement).toBe(field);
    expect([field.value, field.selectionStart, field.selectionEnd]).toEqual(['Ada', 0, 3]);
    expect(namesIn(game)).toEqual(['Ada', 'Ada']);
    type(game, 'B');
    expect([field.value, field.selectionStart]).toEqual(['B', 1]);
  });

  it('is written only when the player saves a name', async () => {
    const storage = memoryStorage();
    (await saveAs('', { storage })).unmount();
    const game = await finish({ storage });
    type(game, 'Ada');
    act(game.handle.quit);
    expect(Object.keys(storage.items)).toEqual(['minofall.scores']);
  });

  it('is forgotten when the player saves none', async () => {
    (await saveAs('Ada')).unmount();
    (await saveAs('')).unmount();
    expect((await finish()).getByRole('textbox').value).toBe('');
  });

  it('gives way to a name from the host', async () => {
    function Result() {
      const { setName } = useTetrisScores();
      useEffect(() => setName('Account'), [setName]);
      return <TetrisNameField />;
    }
    (await saveAs('Ada')).unmount();
    const game = await finish({ screens: { result: <Result /> } });
    expect(game.getByRole('textbox').value).toBe('Account');
  });

  it('is not stored with a score whose player never confirmed it', async () => {
    (await saveAs('Ada')).unmount();
    (await finish()).unmount();
    expect(namesIn(await saveAs('Bo'))).toEqual(['Ada', 'Player', 'Bo']);
  });

  it.each([true, false])('never goes to a server: askName %s', async (askName) => {
    (await saveAs('Ada')).unmount();
    const names = [];
    const save = async ({ name }) => void names.push(name);
    const game = await finish({
      scoreSource: { id: `${askName}`, askName, load: async () => [], save },
    });
    tap('Enter');
    await settle();
    expect([names, game.queryByRole('button', { name: 'Change name' })]).toEqual([[''], null]);
  });
});

it('shows the limit, and warns of a name that is over it', async () => {
  const game = await finish();
  type(game, ` ${'👩‍👩‍👧‍👦'.repeat(16)} `);
  game.getByRole('textbox', { description: 'Up to 16 characters' });
  expect(game.queryByRole('alert')).toBeNull();
  type(game, 'a'.repeat(17));
  expect(game.getByRole('alert').textContent).toBe(
    'Too long: only the first 16 characters are kept.',
  );
});

it('lets a saved name be corrected', async () => {
  const game = await saveAs('Adq');
  game.click('Change name');
  expect([document.activeElement, document.activeElement.value]).toEqual([
    game.getByRole('textbox'),
    'Adq',
  ]);
  type(game, 'Ada');
  game.click('Save');
  game.unmount();
  expect(namesIn(await finish())).toEqual(['Ada', 'Ada']);
});
