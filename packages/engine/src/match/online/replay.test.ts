import { expect, test } from 'vitest';
import { unseal } from '../../formats/envelope';
import { codeOf, forge } from '../../replay/testing/texts';
import { verifyMatch } from '../index';
import { createNetwork } from '../testing/network';
import { clear, STAGE } from '../testing/staged';

const options = { ...STAGE, queue: ['4'] };
const verify = (text) => codeOf(verifyMatch(text, { expect: options }));

/** The replay of a match of 10 s, in which side 0 sends one batch at `sentAt`, or none. */
function played(sentAt) {
  const { peers, wait, referee, finish } = createNetwork({ ...options, roundMs: 10_000 });
  peers[1].lag = 1000;
  wait(sentAt ?? 0);
  if (sentAt) clear(peers[0].game);
  finish();
  const { replay } = referee.getResult();
  return { replay, ...unseal('match', replay) };
}

/** One match's sender beside another's receiver. */
function mix(sender, receiver) {
  const games = [sender.data.games[0], receiver.data.games[1]];
  const inputs =
    sender.inputs.slice(0, sender.data.split) + receiver.inputs.slice(receiver.data.split);
  return forge(sender.replay, { games }, inputs);
}

test('garbage may come late only in a match that says that it was online', () => {
  const { replay } = played(100);
  expect(verify(replay)).toBe('ok');
  expect(verify(forge(replay, { online: undefined, routes: undefined, resigned: undefined }))).toBe(
    'mismatch',
  );
});

test('garbage may not come before it was sent, seven seconds after, or never', () => {
  const early = played(100);
  expect(verify(mix(early, played(3000)))).toBe('ok');
  expect(verify(mix(played(3000), early))).toBe('mismatch');
  expect(verify(mix(early, played(7000)))).toBe('mismatch');
  expect(verify(mix(early, played()))).toBe('mismatch');
});

test('garbage may still be on its way at the end', () => {
  expect(verify(mix(played(7000), played()))).toBe('ok');
});
