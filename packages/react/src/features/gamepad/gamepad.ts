import { combine, hasFocus, listen, windowOf } from '../../runtime/dom';
import type { Connect } from '../../runtime/feature';
import { heldInputsOf } from '../../runtime/input/held';
import { createMashFilter } from '../../runtime/input/mashing';
import { connectedPads, createPadReader } from '../../runtime/input/pad-inputs';
import type { Runtime } from '../../runtime/runtime';
import { createPadPlayer } from './pad-player';
import { keepSeats, type Seating, seatPads } from './seating';

/** Polls the connected gamepads for as long as this game has focus. */
export function listenToGamepads(runtime: Runtime): Connect {
  const held = heldInputsOf(runtime);
  const people = runtime.config.get().keysOfSeats.length || 1;
  let seating: Seating = [];
  /** Whether a pad has been used since the start screen. */
  let isInUse = false;

  /** Pads are dealt out on the start screen, and as they come until one is used. Each then keeps its seat. */
  function reseat(pads: readonly Gamepad[]): Gamepad[][] {
    const indexes = pads.map(({ index }) => index);
    const isReady = runtime.view.get().status === 'ready';
    const hasNewPad = indexes.some((index) => !seating.flat().includes(index));
    isInUse &&= !isReady;
    const isFresh = isReady || !seating.length || (hasNewPad && !isInUse);
    seating = isFresh ? seatPads(indexes, people) : keepSeats(seating, indexes);
    return seating.map((own) => pads.filter(({ index }) => own.includes(index)));
  }

  return (root) => {
    const window = windowOf(root);
    const mashing = createMashFilter(runtime);
    const reader = createPadReader();
    const players = Array.from({ length: people }, (_, index) =>
      createPadPlayer(runtime, root, index, mashing),
    );
    let request: number | undefined;
    let padsBySeat: Gamepad[][] = [];

    function poll(now: number): void {
      const pads = hasFocus(root) && root.ownerDocument.hasFocus() ? connectedPads(window) : [];
      request = pads.length ? window.requestAnimationFrame(poll) : undefined;
      padsBySeat = pads.length ? reseat(pads) : [];
      // The presses of one frame have one time, so that no seat is ahead.
      runtime.atOnce(() => {
        for (const [index, play] of players.entries()) {
          const inputs = reader.read(padsBySeat[index] ?? []);
          isInUse ||= inputs.size > 0;
          play(inputs, now);
        }
      });
    }

    function startPolling(): void {
      const pads = connectedPads(window);
      if (request !== undefined || !hasFocus(root) || !pads.length) return;
      reader.calibrate(pads);
      request = window.requestAnimationFrame(poll);
    }

    function pauseIfLastPadLost(): void {
      const left = reseat(connectedPads(window));
      const isLost = padsBySeat.some((own, index) => own.length && !left[index]?.length);
      if (isLost && runtime.isPersonPlaying) runtime.requestPause(true);
    }

    startPolling();
    return combine(
      held.connect(root),
      listen(root, 'focusin', startPolling),
      listen(window, 'gamepadconnected', () => {
        reader.calibrate(connectedPads(window));
        startPolling();
      }),
      listen(window, 'gamepaddisconnected', pauseIfLastPadLost),
      mashing.detach,
      () => request !== undefined && window.cancelAnimationFrame(request),
    );
  };
}
