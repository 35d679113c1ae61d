import { classicRules, deriveRules } from '@minofall/engine';
import { act } from '@testing-library/react';
import { expect, it } from 'vitest';
import { mount } from '../testing/mount';

/** `heard` has the type of each event that a feature gets. */
async function play(props) {
  const heard = [];
  const listener = {
    name: 'listener',
    attach: (runtime) => () => runtime.events.subscribe(({ type }) => heard.push(type)),
  };
  const game = await mount({ seed: 1, autoStart: true, features: [listener], ...props });
  return { ...game, heard };
}

it.each([
  ['makes', ['T', 'T'], ['rotate']],
  ['cannot make', ['T', 'I'], ['refusal']],
])('tells rightly of a turn that a host’s callback %s', async (_, queue, expected) => {
  const onEvent = ({ type }) => type === 'spawn' && game.handle.dispatch('rotateCw');
  const { turn } = classicRules();
  const rules = deriveRules(classicRules(), {
    id: 'stiff',
    turn: (piece, ...rest) => (piece.name === 'I' ? null : turn(piece, ...rest)),
  });
  const game = await play({ rules, queue });
  game.update({ onEvent });
  act(() => game.handle.dispatch('hardDrop'));
  expect(game.heard.filter((type) => /rotate|refusal/.test(type))).toEqual(expected);
});
