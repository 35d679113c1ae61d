// A race against a recording. This file reads replays, so it is loaded on demand.

import { createGame, type GameOptions, type GameSettings, type RuleSet } from '@minofall/engine';
import { isAtLimit } from '@minofall/engine/internal';
import {
  encodeReplay,
  openReplay,
  type ReadFailure,
  type ReplayPlayer,
} from '@minofall/engine/replay';
import { type Pilot, soloRound } from '../../runtime/round';
import { type Pair, type PlayerResult, UNFINISHED } from './options';
import { resultOf, type VersusRound } from './round';

export interface Race {
  readonly ok: true;
  readonly settings: GameSettings;
  /** How the recorded game went. */
  readonly rival: PlayerResult;
  start(options: GameOptions): VersusRound;
}

/** Higher is better. A goal is a race against time, and a limit alone a race for points. */
function rankingValue({ outcome, score, stats }: PlayerResult, { goal }: GameSettings): number {
  if (!goal) return score;
  return outcome === 'won' ? -stats.time : -Infinity;
}

function winnerOf([first, second]: Pair<PlayerResult>, settings: GameSettings): number | null {
  const [own, recorded] = [rankingValue(first, settings), rankingValue(second, settings)];
  if (own === recorded) return null;
  return own > recorded ? 0 : 1;
}

/** The player's game is an ordinary one, which goes on after the recording has finished. */
function startRace(
  player: ReplayPlayer,
  recorded: PlayerResult,
  options: GameOptions,
): VersusRound {
  const game = createGame(options);
  player.seek(0);
  const lag = (): number => game.getTime() - player.getTime();
  const pilot: Pilot = {
    timeUntilDue: () => Math.max(0, player.timeUntilDue() - lag()),
    act: () => player.advance(Math.max(0, lag())),
  };
  return {
    ...soloRound(game),
    players: [
      { source: game, game },
      { source: player, pilot },
    ],
    playsOnWithout: () => false,
    judge() {
      const players = [resultOf(game), recorded] as const;
      const { settings } = player;
      const reason = settings.goal ? 'goal' : 'score';
      const winner = winnerOf(players, settings);
      return { winner, reason, places: [winner === 1 ? 2 : 1, winner === 0 ? 2 : 1], players };
    },
    getReplay: async () => encodeReplay(game),
  };
}

function refuse(message: string): ReadFailure {
  return { ok: false, error: { code: 'unexpected', message } };
}

export function openRace(text: string, rules: RuleSet | undefined): Race | ReadFailure {
  const opened = openReplay(text, { rules });
  if (!opened.ok) return opened;
  const { player } = opened;
  const { settings } = player;
  if (settings.garbage) return refuse('The game is one side of a match, which cannot be raced.');
  if (!settings.goal && !settings.limit) return refuse('The game has no goal or limit to race to.');
  player.seek(player.duration);
  const recorded = resultOf(player);
  // A game that stopped short sets no time or score to beat.
  const isFinished = settings.goal ? recorded.outcome === 'won' : isAtLimit(recorded);
  if (!isFinished) return { ok: false, error: UNFINISHED };
  return {
    ok: true,
    settings,
    rival: recorded,
    start: (options) => startRace(player, recorded, options),
  };
}
