// Opens the replay of a game or of a match. This file brings the codecs with it, so it is loaded on demand.
import type { RuleSet } from '@minofall/engine';
import { type OpenedMatch, openMatch } from '@minofall/engine/match';
import { openReplay, type ReadFailure, type ReplayPlayer } from '@minofall/engine/replay';
import type { ReactNode } from 'react';
import type { Seat } from '../runtime/seat';
import { MatchStage } from './MatchStage';
import { createReplayDriver, type ReplayDriver, type Timeline } from './replay-driver';

export interface ShownReplay {
  readonly ok: true;
  readonly driver: ReplayDriver;
  /** The stage with two boards, if the replay is of a match. */
  readonly stage?: ReactNode;
}

function matchTimeline({ players, duration }: OpenedMatch): Timeline {
  const seek = (ms: number): void => {
    for (const player of players) player.seek(ms);
  };
  return {
    duration,
    seek,
    getTime: () => Math.max(...players.map((player) => player.getTime())),
    advance(ms) {
      for (const player of players) player.advance(ms);
      // One game may end a millisecond before the other, and the clock stops with the first.
      if (players.some((player) => player.getState().outcome)) seek(duration);
    },
  };
}

function show(seat: Seat, player: ReplayPlayer, timeline: Timeline): ReplayDriver {
  const driver = createReplayDriver(seat, timeline);
  seat.showReplay(player, driver);
  return driver;
}

export function showReplayText(
  seat: Seat,
  text: string,
  rules: RuleSet | undefined,
): ShownReplay | ReadFailure {
  const game = openReplay(text, { rules });
  if (game.ok) return { ok: true, driver: show(seat, game.player, game.player) };
  if (game.error.code !== 'wrongKind') return game;
  const match = openMatch(text, { rules });
  if (!match.ok) return match.error.code === 'wrongKind' ? game : match;
  const driver = show(seat, match.players[0], matchTimeline(match));
  return { ok: true, driver, stage: <MatchStage match={match} driver={driver} /> };
}
