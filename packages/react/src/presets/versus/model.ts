// Puts two seats, an opponent and a series of rounds together.
import type { GameOptions } from '@minofall/engine';
import type { Rewording } from '../../features/speech/speech';
import { createScope } from '../../parts/root/RootElement';
import type { Scope } from '../../parts/scope';
import { type Cleanup, combine, windowOf } from '../../runtime/dom';
import { guardCallbacks } from '../../runtime/guard-callbacks';
import type { Notices } from '../../runtime/notices';
import { createPreferences } from '../../runtime/preferences';
import { Seat } from '../../runtime/seat';
import { onChange } from '../../runtime/store';
import { connectOnePlayer, makePlayable } from '../playable';
import { createRewording, createTunePicker } from './cues';
import { bindKeySets } from './key-sets';
import { BOT_LEVELS, type BotLevel } from './levels';
import { createOpponent, type Opponent } from './opponents';
import { kindOf, type OpponentKind, type TetrisVersusProps } from './options';
import { seriesOptionsOf } from './props';
import { createRival } from './rival';
import type { Round } from './round';
import { seatPropsOf, versusBehavior } from './seat-props';
import { createSeries, type Series } from './series';
import { connectTwoPeople } from './two-people';

/** The state of one mounted `<TetrisVersus>`. Its opponent never changes. */
export interface VersusModel {
  readonly kind: OpponentKind;
  /** The first board. It has the clock, the focus and the screens. */
  readonly lead: Scope;
  /** The second board. */
  readonly rival: Scope;
  readonly opponent: Opponent;
  readonly series: Series;
  readonly notices: Notices;
  readonly reword: Rewording;
  receiveProps(props: TetrisVersusProps): void;
  /** Lets rounds start. Call it once the opponent has loaded, and the seat has a race's settings. */
  markReady(): void;
  connect(root: HTMLElement): Cleanup;
}

export function createModel(first: TetrisVersusProps): VersusModel {
  let props = guardCallbacks(first);
  let round: Round | undefined;
  const kind = kindOf(first.opponent);
  let isReady = kind === 'human';
  /** A start that was asked for before the opponent was ready is carried out afterwards. */
  let isStartPending = false;

  const seatProps = seatPropsOf(first, bindKeySets(first, {}), undefined);
  const seat = new Seat(createPreferences(seatProps, versusBehavior), startRound);
  const lead = createScope(seat);
  const playable = makePlayable(lead);
  const rival = createRival(seat);
  const opponent = createOpponent(first, playable.notices);
  const series = createSeries(seriesOptionsOf(first), kind === 'recording');

  function startRound(options: GameOptions): Round {
    series.beginRound();
    const level = BOT_LEVELS[series.get().botLevel - 1] as BotLevel;
    round = opponent.get().startRound?.(options, level) as Round;
    round.takeSeats(seat, rival.seat);
    return round;
  }

  seat.guardStart((start) => {
    if (isReady) return start();
    isStartPending = true;
    opponent.retry();
  });
  seat.events.subscribe(({ type }) => {
    if (type === 'quit') {
      series.reset();
      isStartPending = false;
    }
    if (type !== 'gameOver' || round?.game !== seat.game) return;
    const result = series.endRound(round);
    // The host may start the next round, so the other listeners must hear of this one's end first.
    queueMicrotask(() => props.onRoundOver?.(result));
  });
  onChange(
    opponent,
    ({ error }) => error,
    (error) => error && props.onError?.(error),
  );

  function isSecondPlayerKey(code: string): boolean {
    return !!bindKeySets(props, seat.preferences.profile.get().profile)?.[1].has(code);
  }

  const wiring = {
    connectSubjects: (root: HTMLElement) =>
      combine(rival.connect(root), opponent.connect(windowOf(root))),
    connectPlayers: (root: HTMLElement) =>
      kind === 'human'
        ? connectTwoPeople([seat, rival.seat], root, isSecondPlayerKey)
        : connectOnePlayer(seat, root),
    tuneFor: createTunePicker(kind, series),
  };

  return {
    kind,
    lead,
    rival,
    opponent,
    series,
    notices: playable.notices,
    reword: createRewording(kind, series, [seat, rival.seat]),
    receiveProps(next) {
      props = guardCallbacks(next);
    },
    markReady() {
      if (isReady) return;
      isReady = true;
      if (isStartPending) seat.start();
    },
    connect: (root) => playable.connect(root, wiring),
  };
}
