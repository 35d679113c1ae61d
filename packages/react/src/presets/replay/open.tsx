// Opens the replay of a game or of a match. This file brings the codecs with it, so it is loaded on demand.
import type { RuleSet } from '@minofall/engine';
import { type OpenedMatch, openMatch } from '@minofall/engine/match';
import { openReplay, type ReadFailure, type ReplayPlayer } from '@minofall/engine/replay';
import type { ReactNode } from 'react';
import type { Seat } from '../../runtime/seat';
import { untilBothEnd } from '../versus/waiting';
import { GameStage } from './GameStage';
import { MatchStage } from './MatchStage';
import { createReplayDriver, type ReplayDriver, type Timeline } from './replay-driver';

export interface ShownReplay {
  readonly ok: true;
  /** One board or two, with the controls. */
  readonly stage: ReactNode;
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
  if (game.ok) {
    const driver = show(seat, game.player, game.player);
    return { ok: true, stage: <GameStage assists={game.assists} driver={driver} /> };
  }
  if (game.error.code !== 'wrongKind') return game;
  const match = openMatch(text, { rules });
  if (!match.ok) return match.error.code === 'wrongKind' ? game : match;
  const driver = show(seat, untilBothEnd(...match.players), matchTimeline(match));
  return { ok: true, stage: <MatchStage match={match} driver={driver} /> };
}
