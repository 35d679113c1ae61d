import { modernRules } from '@minofall/engine';
import { verifyMatch } from '@minofall/engine/match';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runMatch } from './referee';
import { follow } from './referee-client';

function createLinks() {
  const listeners = [];
  return [0, 1].map((end) => ({
    send: (message) => setTimeout(() => listeners[1 - end](structuredClone(message)), 30),
    onMessage: (listener) => Object.assign(listeners, { [end]: listener }),
    close: vi.fn(),
  }));
}

test('two clients play to the result that the referee gives', () => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (draw) => setTimeout(draw, 16));
  onTestFinished(() => vi.useRealTimers().unstubAllGlobals());
  const pairs = [createLinks(), createLinks()];
  const matches = [];
  const onResult = vi.fn();
  for (const [, link] of pairs) follow(link, (match) => matches.push(match));
  runMatch(
    pairs.map(([link]) => link),
    onResult,
  );
  vi.advanceTimersByTime(4000);
  while (matches[0].game.getState().piece) matches[0].game.dispatch('hardDrop');
  vi.runAllTimers();

  const [[{ winner, replay }]] = onResult.mock.calls;
  const { seed } = matches[0].game.settings;
  expect([winner, ...matches.map((match) => match.getState().winner)]).toEqual([1, 1, 1]);
  expect(verifyMatch(replay, { expect: { rules: modernRules(), seed } }).winner).toBe(1);
  for (const link of pairs.flat()) expect(link.close).not.toHaveBeenCalled();
});
