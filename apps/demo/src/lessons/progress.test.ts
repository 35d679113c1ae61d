import { expect, test } from 'vitest';
import { openProgress, PROGRESS_KEY } from './progress';

function storageWith(text) {
  const items = new Map(text === undefined ? [] : [[PROGRESS_KEY, text]]);
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  };
}

function refuse() {
  throw new Error('denied');
}

test('two tabs keep what each has solved', () => {
  const storage = storageWith();
  const [one, other] = [openProgress(() => storage), openProgress(() => storage)];
  expect(other.read()).toEqual({ solved: new Set(), isStored: true });
  one.markSolved('contact');
  other.markSolved('red-dot');
  one.markSolved('contact');
  expect(storage.getItem('minofall.demo.lessons')).toBe(
    '{"version":1,"solved":["contact","red-dot"]}',
  );
});

test('lessons and fields that it does not know are kept', () => {
  const storage = storageWith('{"version":1,"solved":["later"],"stars":3}');
  openProgress(() => storage).markSolved('contact');
  expect(storage.getItem(PROGRESS_KEY)).toBe(
    '{"version":1,"solved":["later","contact"],"stars":3}',
  );
});

test.each([
  '',
  '{"version":1,"sol',
  'null',
  '[]',
  '{"version":1,"solved":[7]}',
  '{"version":2,"solved":[]}',
])('%j is left as it is, and progress lasts in memory', (text) => {
  const storage = storageWith(text);
  const store = openProgress(() => storage);
  store.markSolved('contact');
  expect(store.read()).toEqual({ solved: new Set(['contact']), isStored: false });
  expect(storage.getItem(PROGRESS_KEY)).toBe(text);
});

test('with storage blocked, progress lasts in memory', () => {
  const store = openProgress(refuse);
  store.markSolved('contact');
  expect(store.read()).toEqual({ solved: new Set(['contact']), isStored: false });
});

test('what full storage refused is written once there is room', () => {
  const storage = storageWith();
  let isFull = true;
  const store = openProgress(() => (isFull ? { ...storage, setItem: refuse } : storage));
  store.markSolved('contact');
  expect(store.read().isStored).toBe(false);
  isFull = false;
  store.markSolved('red-dot');
  const reopened = openProgress(() => storage);
  expect(reopened.read()).toEqual({ solved: new Set(['contact', 'red-dot']), isStored: true });
});
