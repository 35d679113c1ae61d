import { TetrisReplay } from '@minofall/react';
import type { ReactNode } from 'react';
import { VARIANT_RULES } from '../games';
import { COACH_LINKS } from '../lessons/coach-links';
import { useTheme } from '../shell/theme';

/** Plays a replay of any of the site's games. */
export function SiteReplay({ replay }: { readonly replay: string }): ReactNode {
  return (
    <TetrisReplay
      replay={replay}
      rules={VARIANT_RULES}
      theme={useTheme()}
      lessons={COACH_LINKS}
      autoPlay
    />
  );
}
