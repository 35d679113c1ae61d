// What every root that a person plays in has: focus, pauses, touch, notices and the boss screen.
import { listenForBoss } from '../features/boss/boss';
import { listenToGamepads } from '../features/gamepad/gamepad';
import { listenToKeys } from '../features/keyboard/keyboard';
import { playSounds } from '../features/sound/sound';
import type { TunePicker } from '../features/sound/tunes';
import { listenToTouch } from '../features/touch/touch';
import type { Scope } from '../parts/scope';
import { reportChoices } from '../runtime/callbacks';
import { type Cleanup, combine, windowOf } from '../runtime/dom';
import { followDialog } from '../runtime/focus/dialog';
import { followFocusAndVisibility, keepFocusInside } from '../runtime/focus/focus';
import { focusGame } from '../runtime/focus/screen-focus';
import { type HeldInputs, trackHeldInputs } from '../runtime/input/held';
import { supplyLateSeeds } from '../runtime/late-seed';
import { createNotices, type Notices } from '../runtime/notices';
import type { Seat } from '../runtime/seat';
import { dismissOnViewChange } from '../runtime/seat-wiring';

/** What differs from one kind of root to another. */
interface Wiring {
  connectSubjects(root: HTMLElement): Cleanup;
  connectPlayers(root: HTMLElement): Cleanup;
  readonly tuneFor: TunePicker;
}

interface Playable {
  readonly notices: Notices;
  /** Moves focus off a screen that may be about to go. */
  leaveScreen(): void;
  connect(root: HTMLElement, wiring: Wiring): Cleanup;
}

export function listenToKeyboard(seat: Seat, root: HTMLElement, held: HeldInputs): Cleanup {
  return listenToKeys(seat, root, held);
}

/** Gives the keyboard and every gamepad to one person. */
export function connectOnePlayer(seat: Seat, root: HTMLElement): Cleanup {
  const held = trackHeldInputs(seat, root);
  return combine(
    held.detach,
    listenToKeyboard(seat, root, held),
    listenToGamepads(seat, root, held),
  );
}

export function makePlayable(scope: Scope): Playable {
  const { seat } = scope;
  dismissOnViewChange(seat);
  const notices = createNotices(seat.preferences);
  const leaveScreen = keepFocusInside(seat, notices, scope.root);
  const connectSeeds = supplyLateSeeds(seat, notices);
  reportChoices(seat.preferences);
  let isFirstConnection = true;

  function connect(root: HTMLElement, wiring: Wiring): Cleanup {
    const disconnect = combine(
      seat.connect(),
      seat.preferences.profile.connect(windowOf(root)),
      wiring.connectSubjects(root),
      followDialog(seat, root),
      followFocusAndVisibility(seat, root),
      // Sound must know of a key press before the move that it makes.
      playSounds(seat, root, wiring.tuneFor),
      wiring.connectPlayers(root),
      listenToTouch(seat, root),
      listenForBoss(seat, root),
      connectSeeds(root),
    );
    // StrictMode and `<Activity>` connect a root again, which must not count as a new mount.
    if (isFirstConnection) {
      isFirstConnection = false;
      const { paused, autoFocus } = seat.preferences.get().props;
      if (paused) seat.setPaused(true);
      if (autoFocus) focusGame(root);
      seat.autoStart();
    }
    return disconnect;
  }

  return { notices, leaveScreen, connect };
}
