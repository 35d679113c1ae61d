import { expect, test, vi } from 'vitest';
import { createEmitter } from '../internal/index';

test('one function can listen twice, and each unsubscribe removes one', () => {
  const { subscribe, emit } = createEmitter();
  const listener = vi.fn();
  const stop = subscribe(listener);
  subscribe(listener);
  emit(1);
  stop();
  stop();
  emit(2);
  expect(listener.mock.calls).toEqual([[1], [1], [2]]);
});

test('every listener is called when some throw, and the first error follows', () => {
  const { subscribe, emit } = createEmitter();
  const last = vi.fn();
  for (const message of ['first', 'second']) {
    subscribe(() => {
      throw new Error(message);
    });
  }
  subscribe(last);
  expect(() => emit(1)).toThrow('first');
  expect(last).toHaveBeenCalledWith(1);
});

test('a listener that is added or removed during an emit misses that value', () => {
  const { subscribe, emit } = createEmitter();
  const [added, removed] = [vi.fn(), vi.fn()];
  subscribe(() => {
    subscribe(added);
    stop();
  });
  const stop = subscribe(removed);
  emit(1);
  expect([added.mock.calls, removed.mock.calls]).toEqual([[], []]);
});
