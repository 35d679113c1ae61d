// The three kinds of opponent. The bot and a recording need code that loads on demand.
import type { GameOptions, GameSettings } from '@minofall/engine';
import type { ReadError } from '@minofall/engine/replay';
import { NOT_LOADED } from '../../parts/notices/ReplayProblem';
import type { Cleanup } from '../../runtime/dom';
import type { Notices } from '../../runtime/notices';
import { onDemand } from '../../runtime/on-demand';
import { isRuleSet } from '../../runtime/rules';
import { createStore, type ReadonlyStore } from '../../runtime/store';
import type { BotLevel } from './levels';
import type { PlayerResult, VersusProps } from './options';
import { createMatchRound, type VersusRound } from './round';

interface OpponentState {
  /** `undefined` until the opponent is ready. */
  readonly createRound: ((options: GameOptions, level: BotLevel) => VersusRound) | undefined;
  /** The settings of the recorded game, in a race. */
  readonly recorded: GameSettings | undefined;
  /** How the recorded game went. */
  readonly rival: PlayerResult | undefined;
  /** Why the recording cannot be raced. */
  readonly error: ReadError | undefined;
  /** Whether the code that reads the recording is on its way. */
  readonly isLoading: boolean;
}

export interface Opponent extends ReadonlyStore<OpponentState> {
  /** Gets the opponent ready, and keeps trying until the cleanup. */
  connect(window: Window, notices: Notices): Cleanup;
  retry(): void;
}

const NOT_READY: OpponentState = {
  createRound: undefined,
  recorded: undefined,
  rival: undefined,
  error: undefined,
  isLoading: false,
};

function createHumanOpponent(): Opponent {
  const store = createStore<OpponentState>({
    ...NOT_READY,
    createRound: (options) => createMatchRound(options, 2),
  });
  return { ...store, connect: () => () => {}, retry() {} };
}

export function createBotOpponent(bots: number): Opponent {
  const store = createStore(NOT_READY);
  const code = onDemand(() => import('./bots'));
  code.subscribe(() => {
    const { module } = code.get();
    if (!module) return;
    store.set({
      createRound: (options, level) =>
        createMatchRound(options, 1 + bots, (game, seat) => module.pilotAt(level, game, seat)),
    });
  });
  function connect(window: Window, notices: Notices): Cleanup {
    code.loadOnce();
    return notices.follow('botNotLoaded', code, window);
  }
  return { ...store, connect, retry: code.load };
}

function createRecordedOpponent(replay: string, rules: unknown): Opponent {
  const store = createStore(NOT_READY);
  const code = onDemand(() => import('./race'));
  code.subscribe(() => {
    const { module, isLoading, failures } = code.get();
    store.set({ isLoading });
    const race = module?.openRace(replay, isRuleSet(rules) ? rules : undefined);
    if (race?.ok) {
      const { start, settings, rival } = race;
      store.set({ createRound: start, recorded: settings, rival, error: undefined });
    } else if (race || failures) store.set({ error: race?.error ?? NOT_LOADED });
  });
  function connect(window: Window): Cleanup {
    code.loadOnce();
    return code.keepTrying(window);
  }
  return { ...store, connect, retry: code.load };
}

export function createOpponent({ opponent = 'bot', bots = 1, rules }: VersusProps): Opponent {
  if (opponent === 'human') return createHumanOpponent();
  return opponent === 'bot'
    ? createBotOpponent(bots)
    : createRecordedOpponent(opponent.replay, rules);
}
