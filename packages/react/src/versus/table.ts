// Puts two seats, an opponent and a series of rounds together.
import type { GameOptions } from '@minofall/engine';
import type { Scope } from '../parts/scope';
import { connectOnePlayer, makePlayable } from '../root/playable';
import { createScope } from '../root/RootElement';
import { type Cleanup, combine, windowOf } from '../runtime/dom';
import type { Notices } from '../runtime/notices';
import { createPreferences } from '../runtime/preferences';
import { Seat } from '../runtime/seat';
import { onChange } from '../runtime/store';
import type { Rewording } from '../speech/speech';
import { createComposer, createRewording } from './cues';
import { bindKeySets } from './key-sets';
import { BOT_LEVELS, type BotLevel } from './levels';
import { createOpponent, type Opponent } from './opponents';
import { kindOf, type OpponentKind, type TetrisVersusProps } from './options';
import { termsOf } from './props';
import { createRival } from './rival';
import type { Round } from './round';
import { seatPropsOf } from './seat-props';
import { createSeries, type Series } from './series';
import { connectTwoPeople } from './two-people';

/** All that one `<TetrisVersus>` keeps. It has one opponent for life. */
export interface Table {
  readonly kind: OpponentKind;
  readonly lead: Scope;
  readonly rival: Scope;
  readonly opponent: Opponent;
  readonly series: Series;
  readonly notices: Notices;
  readonly reword: Rewording;
  /** Takes the props of a render. */
  receiveProps(props: TetrisVersusProps): void;
  /** Call this once the opponent is ready and the seat has the props that follow from that. */
  openPlay(): void;
  connect(root: HTMLElement): Cleanup;
}

export function createTable(first: TetrisVersusProps): Table {
  let props = first;
  let round: Round | undefined;
  /** A start that was asked for before the opponent was ready is carried out afterwards. */
  let gate: 'closed' | 'waiting' | 'open' = 'closed';

  const kind = kindOf(first.opponent);
  const seatProps = seatPropsOf(first, bindKeySets(first, {}), undefined);
  const seat = new Seat(createPreferences(seatProps), deal);
  const lead = createScope(seat);
  const playable = makePlayable(lead);
  const rival = createRival(seat);
  const opponent = createOpponent(first, playable.notices);
  const series = createSeries(termsOf(first), kind === 'recording');

  function deal(options: GameOptions): Round {
    series.beginRound();
    const level = BOT_LEVELS[series.get().botLevel - 1] as BotLevel;
    round = opponent.get().startRound?.(options, level) as Round;
    round.seatRival(rival.seat);
    return round;
  }

  seat.guardStart((start) => {
    if (gate === 'open' || kind === 'human') return start();
    gate = 'waiting';
    opponent.retry();
  });
  seat.events.subscribe(({ type }) => {
    if (type === 'quit') series.reset();
    if (type === 'quit' && gate === 'waiting') gate = 'closed';
    if (type !== 'gameOver' || round?.game !== seat.game) return;
    const result = series.endRound(round);
    // It waits, so that a host who starts the next round does so after this one has been told.
    queueMicrotask(() => props.onRoundOver?.(result));
  });
  onChange(
    opponent,
    ({ error }) => error,
    (error) => error && props.onError?.(error),
  );

  function isSecondsKey(code: string): boolean {
    return !!bindKeySets(props, seat.preferences.profile.get().profile)?.[1].has(code);
  }

  const wiring = {
    connectSubjects: (root: HTMLElement) =>
      combine(rival.connect(root), opponent.connect(windowOf(root))),
    connectPlayers: (root: HTMLElement) =>
      kind === 'human'
        ? connectTwoPeople([seat, rival.seat], root, isSecondsKey)
        : connectOnePlayer(seat, root),
    tuneFor: createComposer(kind, series),
  };

  return {
    kind,
    lead,
    rival,
    opponent,
    series,
    notices: playable.notices,
    reword: createRewording(kind, series, seat),
    receiveProps(next) {
      props = next;
    },
    openPlay() {
      const wasWaiting = gate === 'waiting';
      gate = 'open';
      if (wasWaiting) seat.start();
    },
    connect: (root) => playable.connect(root, wiring),
  };
}
