import { classicRules, createGame, deriveRules } from '@minofall/engine';
import { encodeReplay } from '@minofall/engine/replay';
import { TetrisReplay } from '@minofall/react';
import { polish } from '@minofall/react/languages';
import { fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { expect, it, vi } from 'vitest';
import { ONE_ROW, settle, wait } from '../../testing/mount';

/** A row is cleared at 4.5 s, and the game ends at 10 s. */
function record(rules) {
  const game = createGame({ ...ONE_ROW, rules, record: true });
  game.advance(4500);
  game.dispatch('hardDrop');
  game.advance(5500);
  game.end();
  return encodeReplay(game);
}

async function open(props) {
  render(<TetrisReplay replay={record()} {...props} />, { wrapper: StrictMode });
  await settle();
}

const score = () => document.querySelector('[data-stat=score]').textContent;
const time = () => screen.getByRole('slider').getAttribute('aria-valuetext');
const click = (name) => fireEvent.click(screen.getByRole('button', { name }));

it('waits, plays, pauses, stops at the end and starts over', async () => {
  await open();
  wait(2000);
  expect(time()).toBe('0:00 / 0:10');
  click('Play');
  wait(5100);
  click('Pause');
  wait(2000);
  expect([time(), score()]).toEqual(['0:05 / 0:10', '1']);
  click('Play');
  wait(6000);
  expect([time(), vi.getTimerCount(), localStorage.length]).toEqual(['0:10 / 0:10', 0, 0]);
  click('Play');
  wait(1100);
  expect([time(), score()]).toEqual(['0:01 / 0:10', '0']);
});

it('seeks both ways, and changes speed', async () => {
  await open({ autoPlay: true });
  fireEvent.change(screen.getByRole('slider'), { target: { value: 7 } });
  expect(score()).toBe('1');
  fireEvent.change(screen.getByRole('slider'), { target: { value: 1 } });
  expect(score()).toBe('0');
  fireEvent.change(screen.getByRole('combobox'), { target: { value: 4 } });
  wait(1100);
  expect(time()).toBe('0:05 / 0:10');
});

it.each([
  ['full', {}, {}],
  [undefined, { effects: false }, {}],
  [undefined, {}, { effects: 'off' }],
])('has the effects %s with the props %j and the settings %j', async (level, props, settings) => {
  localStorage.setItem('minofall.settings', JSON.stringify({ version: 1, ...settings }));
  await open(props);
  expect(document.querySelector('[data-minofall]').dataset.effects).toBe(level);
});

it('finds the rules of a replay in a list', async () => {
  const rules = [10, 70].map((points) =>
    deriveRules(classicRules(), { id: `${points} a row`, score: ({ rows }) => rows * points }),
  );
  await open({ replay: record(rules[1]), rules, autoPlay: true });
  wait(5000);
  expect(score()).toBe('70');
});

it('says why it cannot open a text, in its language', async () => {
  const onError = vi.fn();
  await open({ replay: record().slice(0, -9), language: polish, onError });
  expect(screen.getByRole('alert').textContent).toBe(
    'Nie można otworzyć tej powtórki. Tekst jest ucięty.',
  );
  expect(onError).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ code: 'cutOff' }));
});

const card = () => document.querySelector('.minofall-card');
const seek = (value) => fireEvent.change(screen.getByRole('slider'), { target: { value } });

it('ends with its result, which goes with a seek back or with Watch again', async () => {
  await open({ autoPlay: true });
  wait(9900);
  expect(card()).toBeNull();
  wait(200);
  expect(card().textContent).toBe('Game over1 point, 1 rowWatch againReview');
  seek(9);
  expect(card()).toBeNull();
  seek(10);
  click('Watch again');
  wait(1100);
  expect([card(), time()]).toEqual([null, '0:01 / 0:10']);
  expect(document.activeElement).toBe(screen.getByRole('button', { name: 'Pause' }));
});

it('ends a won race with its time, and does not celebrate it', async () => {
  const game = createGame({ ...ONE_ROW, goal: { lines: 1 }, record: true });
  game.advance(1234);
  game.dispatch('hardDrop');
  await open({ replay: encodeReplay(game) });
  seek(2);
  expect(card().querySelector('.minofall-headline').textContent).toMatch(/^0:01\.234 /);
  expect(document.querySelector('.minofall-moment')).toBeNull();
});
