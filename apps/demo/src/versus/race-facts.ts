// This file reads replays, so it is loaded on demand.
import type { RuleSet } from '@minofall/engine';
import { openReplay } from '@minofall/engine/replay';
import { VARIANT_RULES } from '../games';
import type { Ranked } from '../scores/figures';

interface RaceFacts {
  readonly rules?: RuleSet;
  readonly toBeat?: Ranked;
}

/** A text that does not open has none, and the race says what is wrong with it. */
export function factsOf(replay: string): RaceFacts {
  const opened = openReplay(replay, { rules: VARIANT_RULES });
  if (!opened.ok) return {};
  const { score, player } = opened;
  const { rules, goal } = player.settings;
  return { rules, toBeat: { score, time: goal && player.duration } };
}
