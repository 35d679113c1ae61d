import type { Game, RuleSet } from '@minofall/engine';
import { openReplay, type ReadError } from '@minofall/engine/replay';
import type { ReactNode } from 'react';
import { PlaybackBar } from './PlaybackBar';
import { createPlayback } from './playback';

/** A replay as a game to show and a bar to work it, or else what is wrong with it. */
export interface Opened {
  readonly game?: Game;
  readonly bar?: ReactNode;
  readonly error?: ReadError;
}

export function open(text: string, rules: RuleSet | undefined, autoPlay: boolean): Opened {
  const result = openReplay(text, { rules });
  if (!result.ok) return { error: result.error };
  const playback = createPlayback(result.player, autoPlay);
  return { game: playback.game, bar: <PlaybackBar playback={playback} /> };
}
