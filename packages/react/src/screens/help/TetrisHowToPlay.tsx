import { type ComponentPropsWithoutRef, useEffect } from 'react';
import { isTouchDevice } from '../../input/touch-device';
import { englishLabels } from '../../labels/english';
import { definePart } from '../../parts/part';
import { usePreference, useScope, useStore, useTetrisLabels } from '../../parts/scope';
import type { TetrisCommand } from '../../runtime/commands';
import { GestureGuide, KeyGuide } from './guides';

const FIRST_MOVES: readonly TetrisCommand[] = ['left', 'right', 'rotateCw', 'hardDrop'];

/** The aim of the game, and its first keys or gestures. Renders nothing after the first game. */
export const TetrisHowToPlay = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisHowToPlay', 'minofall-how-to-play', (props) => {
  const { seat, root } = useScope();
  const { locale, howToPlay } = useTetrisLabels();
  const { profile } = seat.preferences;
  const isNewcomer = useStore(profile, ({ isLoaded, profile }) => isLoaded && !profile.hasSeenHelp);
  // A translation that was written before the primer existed would get it in English.
  const hasWords = locale.startsWith('en') || howToPlay !== englishLabels.howToPlay;
  const mayStore = usePreference(({ props }) => props.settings !== false);
  const isShown = isNewcomer && hasWords;

  useEffect(
    () =>
      seat.events.subscribe(({ type }) => {
        if (type !== 'start' || !isShown || !seat.isHandPlaying) return;
        // Elsewhere the primer is small enough to wait until there is something else to store.
        const isWorthAWrite = mayStore && isTouchDevice(root.current);
        profile[isWorthAWrite ? 'amend' : 'note']({ hasSeenHelp: true });
      }),
    [seat, root, profile, isShown, mayStore],
  );

  if (!isShown) return null;
  return (
    <div {...props}>
      <div>{howToPlay}</div>
      <GestureGuide only={FIRST_MOVES} />
      <KeyGuide only={FIRST_MOVES} />
    </div>
  );
});
