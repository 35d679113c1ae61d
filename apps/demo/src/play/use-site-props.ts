import { music } from '@minofall/react/features';
import { COACH_LINKS } from '../lessons/coach-links';
import { useSound } from '../shell/sound';
import { useTheme } from '../shell/theme';

/** The props that every game with a page to itself has. */
export function useSiteProps() {
  return {
    features: [music],
    ...useSound(),
    theme: useTheme(),
    lessons: COACH_LINKS,
    autoFocus: true,
  };
}
