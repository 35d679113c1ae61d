// This file reads replays, so it is loaded on demand.
import type { RuleSet } from '@minofall/engine';
import { openReplay } from '@minofall/engine/replay';
import { VARIANT_RULES } from '../games';

/** A text that does not open has no rules, and the race says what is wrong with it. */
export function rulesOfReplay(replay: string): RuleSet | undefined {
  const opened = openReplay(replay, { rules: VARIANT_RULES });
  return opened.ok ? opened.player.settings.rules : undefined;
}
