// The second board's seat. It has no clock, screens or focus of its own: the first seat leads.
import type { Action } from '@minofall/engine';
import { createScope } from '../../parts/root/RootElement';
import type { Scope } from '../../parts/scope';
import { type Cleanup, combine, windowOf } from '../../runtime/dom';
import type { TetrisOptions } from '../../runtime/options';
import { createPreferences } from '../../runtime/preferences';
import { Seat } from '../../runtime/seat';
import { watch } from '../../runtime/store';
import { versusBehavior } from './seat-props';

export interface Rival extends Scope {
  connect(root: HTMLElement): Cleanup;
}

/** The first seat's props, without the callbacks, pause and countdown, which only it handles. */
function rivalPropsOf(props: TetrisOptions): TetrisOptions {
  const kept = Object.entries(props).filter(([name]) => !/^on[A-Z]/.test(name));
  return { ...Object.fromEntries(kept), paused: undefined, countdown: false };
}

class RivalSeat extends Seat {
  readonly #lead: Seat;

  constructor(lead: Seat) {
    super(createPreferences(rivalPropsOf(lead.preferences.get().props), versusBehavior));
    this.#lead = lead;
  }

  override input(kind: 'dispatch' | 'press' | 'release', action: Action): void {
    this.#lead.catchUp();
    if (!this.#lead.state.get().countdown) super.input(kind, action);
  }
}

export function createRival(lead: Seat): Rival {
  const seat = new RivalSeat(lead);

  function followPreferences(): void {
    const { props, choices } = lead.preferences.get();
    seat.preferences.receiveProps(rivalPropsOf(props));
    seat.preferences.applyProps();
    seat.preferences.choose({ picks: choices.picks });
  }

  const connect = (root: HTMLElement): Cleanup =>
    combine(
      seat.connect(),
      seat.preferences.profile.connect(windowOf(root)),
      watch([lead.preferences], followPreferences),
      lead.events.subscribe((event) => {
        if (event.type === 'quit') seat.quit();
        if (event.type === 'countdown') seat.events.emit(event);
      }),
    );

  return { ...createScope(seat), connect };
}
