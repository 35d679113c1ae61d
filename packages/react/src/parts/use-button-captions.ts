import { hasTouch } from '../runtime/input/touch-tips';
import { useConfig, useRuntime, useStore } from './scope';

/** The attribute that makes the icon buttons inside an element show their names to a newcomer. */
export function useButtonCaptions(): { 'data-captions': '' | undefined } {
  const isDue = useStore(useRuntime().storedSettings, ({ stored }) =>
    stored.touchTips?.includes('buttons'),
  );
  const isPlayed = useConfig((config) => hasTouch(config) && config.mode === 'manual');
  return { 'data-captions': isDue && isPlayed ? '' : undefined };
}
