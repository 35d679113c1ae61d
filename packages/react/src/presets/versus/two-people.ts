// Shares one keyboard and the gamepads between two people.
import { listenToGamepads } from '../../features/gamepad/gamepad';
import { isAction, type TetrisCommand } from '../../runtime/commands';
import { type Cleanup, combine } from '../../runtime/dom';
import { type HeldInputs, type InputId, trackHeldInputs } from '../../runtime/input/held';
import type { Seat } from '../../runtime/seat';
import { listenToKeyboard } from '../playable';
import type { Pair } from './options';

/** The second player's actions go to the second seat. All else, such as a pause, goes to the first. */
function route(
  [first, second]: Pair<HeldInputs>,
  isSecondPlayerInput: (id: InputId) => boolean,
): HeldInputs {
  const ownerOf = (id: InputId, command: TetrisCommand | undefined): HeldInputs =>
    isAction(command) && isSecondPlayerInput(id) ? second : first;
  const holderOf = (id: InputId): HeldInputs => (second.has(id) ? second : first);
  return {
    has: (id) => holderOf(id).has(id),
    press: (id, command) => ownerOf(id, command).press(id, command),
    note: (id, command) => ownerOf(id, command).note(id, command),
    release: (id) => holderOf(id).release(id),
    releaseAll: combine(first.releaseAll, second.releaseAll),
    detach: combine(first.detach, second.detach),
  };
}

// A single gamepad is the second player's, so that the first has the keyboard.
const firstPlayerPads = (pads: Gamepad[]): Gamepad[] => (pads.length > 1 ? pads.slice(0, 1) : []);
const secondPlayerPads = (pads: Gamepad[]): Gamepad[] => (pads.length > 1 ? pads.slice(1) : pads);

export function connectTwoPeople(
  [lead, rival]: Pair<Seat>,
  root: HTMLElement,
  isSecondPlayerKey: (code: string) => boolean,
): Cleanup {
  const held = [trackHeldInputs(lead, root), trackHeldInputs(rival, root)] as const;
  const keys = route(held, (id) => isSecondPlayerKey(`${id}`));
  return combine(
    keys.detach,
    listenToKeyboard(lead, root, keys),
    listenToGamepads(lead, root, held[0], firstPlayerPads),
    listenToGamepads(
      lead,
      root,
      route(held, () => true),
      secondPlayerPads,
    ),
    rival.events.subscribe((event) => lead.events.emit({ type: 'rival', event })),
  );
}
