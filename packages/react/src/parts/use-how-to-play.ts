import { useConfig, useLabels, useScene } from './scope';
import { keyStrings } from './strings';

/** The aim of the game in one sentence. A host's own wording holds for every rule set. */
export function useHowToPlay(): string {
  const labels = useLabels(keyStrings);
  const own = useConfig(({ props }) => props.labels?.howToPlay);
  const canTopOut = useScene(({ rules }) => rules.topOut !== 'clear');
  return own ?? (canTopOut ? labels.howToPlay : labels.howToPlayOn);
}
