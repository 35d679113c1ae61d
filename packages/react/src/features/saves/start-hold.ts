// Gives a seat holds on its starts, made from its one guard.
import type { Seat } from '../../runtime/seat';
import type { SeatEvent } from '../../runtime/seat-state';
import type { Emitter } from '../../runtime/store';

export type HoldingSeat = {
  readonly events: Emitter<SeatEvent | { readonly type: 'startWanted' }>;
  readonly isStartWanted: boolean;
  holdStart(): () => void;
  quit(options?: { keepsStart: boolean }): void;
} & Seat;

export function withStartHold(plain: Seat): HoldingSeat {
  const seat = plain as HoldingSeat;
  const holds = new Set<unknown>();
  const [quit, restore] = [plain.quit.bind(plain), plain.restore.bind(plain)];
  let wanted: (() => void) | undefined;
  function startIfFree(): void {
    if (holds.size) return;
    const start = wanted;
    wanted = undefined;
    start?.();
  }
  seat.guardStart((start) => {
    wanted = start;
    seat.events.emit({ type: 'startWanted' });
    startIfFree();
  });
  seat.holdStart = () => {
    const release = (): void => void (holds.delete(release) && startIfFree());
    holds.add(release);
    return release;
  };
  seat.quit = (options?: { keepsStart: boolean }) => {
    if (!options?.keepsStart) wanted = undefined;
    quit();
  };
  seat.restore = (game) => {
    wanted = undefined;
    restore(game);
  };
  return Object.defineProperty(seat, 'isStartWanted', { get: () => !!wanted });
}
