// A seat stops its clock and shows a result when its game is over. In a match, a game that has
// reached its limit must wait for the other, so the first seat gets it through this wrapper.
import type { Game, GameEvent, GameState } from '@minofall/engine';
import { combine } from '../../runtime/dom';

type Watched = Pick<Game, 'getState' | 'getTime' | 'getStats' | 'subscribe' | 'onEvent'>;

/** `own`, but with the status and time of `other` and no outcome for as long as that plays on. */
export function untilBothEnd<T extends Watched>(own: T, other: Watched): T {
  const isWaiting = (): boolean => !!own.getState().outcome && !other.getState().outcome;
  const getTime = (): number => (isWaiting() ? other : own).getTime();
  let waiting: GameState | undefined;

  function getState(): GameState {
    if (!isWaiting()) return own.getState();
    const { status } = other.getState();
    if (waiting?.status !== status)
      waiting = Object.freeze({ ...own.getState(), status, outcome: null });
    return waiting;
  }

  const changes: Watched = {
    getState,
    getTime,
    getStats: () => ({ ...own.getStats(), time: getTime() }),
    subscribe(listener) {
      let last = getState();
      const passOn = (): void => {
        if (last === getState()) return;
        last = getState();
        listener(last);
      };
      return combine(own.subscribe(passOn), other.subscribe(passOn));
    },
    onEvent(listener) {
      let owesResult = isWaiting();
      function hearOwn(event: GameEvent): void {
        owesResult = event.type === 'gameOver' && isWaiting();
        if (!owesResult) listener(event);
      }
      function hearOther(event: GameEvent): void {
        const { outcome, score, lines, level } = own.getState();
        if (!owesResult || !outcome) return;
        if (event.type === 'pause' || event.type === 'resume') listener(event);
        if (event.type === 'gameOver') listener({ ...event, reason: outcome, score, lines, level });
      }
      return combine(own.onEvent(hearOwn), other.onEvent(hearOther));
    },
  };
  // A spread would fix `settings` as it is now, and a game's follows its handling.
  return Object.assign(Object.create(own), changes);
}
